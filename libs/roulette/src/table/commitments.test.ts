import { CONFIG_FILE } from '@cardroom/contracts/casino';
import { judge } from '@cardroom/fairness';
import { Sitting } from '../../../../tests/support/casino-sitting.js';
import { revealIn, spinProofOf } from './commitments.js';
import { roulette, type RouletteTable } from './index.js';
import { rouletteView } from './view.js';

const seedOf = (digit: string) => digit.repeat(32);

class Wheel extends Sitting<RouletteTable> {
  constructor(settings: object = {}, ownerId?: string) {
    super(roulette);
    this.open(settings, ownerId);
  }

  get view() {
    return rouletteView('t', this.table);
  }

  get proofs() {
    return this.log.flatMap((event) => revealIn(event) ?? []).map((revealed) => spinProofOf('t', revealed));
  }

  bet(playerId: string, seed?: string, target = 'red') {
    this.play(playerId, { type: 'bet', wagers: [{ target, amount: 5 }], seed });
    this.hold();
  }
}

test("the pocket follows from the commitment shown before the betting and each bettor's last seed", () => {
  const wheel = new Wheel({ wheel: 'double' });
  const { commitment, phase } = wheel.view;
  const secret = wheel.state.source;
  wheel.bet('ann', seedOf('1'));
  wheel.bet('bob');
  wheel.bet('cy', seedOf('c'));
  wheel.bet('ann', seedOf('a'));
  wheel.bet('dee', seedOf('d'), 'no such target');
  wheel.wake();
  wheel.bet('eve', seedOf('e'));
  expect([phase, wheel.view.phase, wheel.view.commitment]).toEqual(['idle', 'spinning', commitment]);
  expect([wheel.proofs, JSON.stringify(wheel.table).includes(secret)]).toEqual([[], false]);

  wheel.wake();
  const { pocket } = wheel.view.lastSpin!;
  expect(wheel.proofs).toMatchObject([
    { round: 1, secret, pocket, refunded: false, seeds: ['a', 'c'].map(seedOf) },
  ]);
  expect(judge(wheel.proofs[0]!, { commitment, seed: seedOf('a'), wheel: 'double', pocket }).status).toBe(
    'verified',
  );
  expect(wheel.view.commitment).not.toBe(commitment);
  for (let step = 0; step < 3; step++) wheel.wake();
  expect(wheel.proofs[1]).toMatchObject({ round: 2, seeds: [] });
});

test.each<[string, (wheel: Wheel) => unknown]>([
  ['closing', (wheel) => wheel.close()],
  ['a change of wheel', (wheel) => wheel.configure({ wheel: 'double' })],
  ['a shutdown', (wheel) => wheel.tell({ $case: 'shutDown', value: {} })],
])('a round refunded by %s reveals its secret, and the pocket that would have come', (_, interrupt) => {
  const [wheel, undisturbed] = [new Wheel(), new Wheel()];
  const { commitment } = wheel.view;
  for (const each of [wheel, undisturbed]) {
    each.bet('ann', seedOf('a'));
    each.wake();
  }
  interrupt(wheel);
  undisturbed.wake();
  expect(wheel.proofs).toMatchObject([{ refunded: true, pocket: undisturbed.view.lastSpin!.pocket }]);
  expect(judge(wheel.proofs[0]!, { commitment, seed: seedOf('a'), wheel: 'single' }).status).toBe('verified');
  expect(wheel.view.commitment).not.toBe(commitment);
});

test('a table that is put back keeps the commitment that was on show', () => {
  const wheel = new Wheel({}, CONFIG_FILE);
  const { commitment } = wheel.view;
  wheel.close(CONFIG_FILE);
  expect([wheel.open({}, CONFIG_FILE), wheel.view.commitment]).toEqual([['opened'], commitment]);
});
