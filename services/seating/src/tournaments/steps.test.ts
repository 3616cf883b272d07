import { ok, type Outcome, refuse } from '@cardroom/contracts';
import { walletCalls } from '@cardroom/contracts/wallet';
import type { Bus } from '@cardroom/service-kit';
import { tableId, TestTournament } from '../../../../libs/tournament/src/testing/test-tournament.js';
import type { SeasonStore } from '../seasons/season-store.js';
import { stepsOf } from './steps.js';

const SILENCE = refuse('UNAVAILABLE', 'No answer.');
const TERMS = { mode: 'online', buyIn: 100, fee: 10 };

function stepsAround(event: TestTournament) {
  const bus = { call: jest.fn().mockResolvedValue(ok({})), command: jest.fn().mockResolvedValue(ok({})) };
  const seasons = { inherited: async () => ok(undefined) } as unknown as SeasonStore;
  const open = (kind: string) =>
    stepsOf(bus as unknown as Bus, seasons, event.state).filter(({ key }) => key.includes(kind));
  const take = async (kind: string) =>
    expect(event.attempt((await open(kind)[0]!.ask()).command!)).toBeUndefined();
  return { bus, event, open, take };
}

describe('entries', () => {
  /** Ann and Bob have asked to enter, and the wallet gives Bob this answer. */
  function entering(toBob: Outcome<unknown>, terms = {}) {
    const steps = stepsAround(new TestTournament({ ...TERMS, ...terms }));
    for (const playerId of ['ann', 'bob'])
      steps.event.send('register', { playerId, name: playerId, isBot: false });
    steps.bus.call.mockImplementation(async (_, { playerId }) => (playerId === 'bob' ? toBob : ok({})));
    return steps;
  }

  test('are each asked of the wallet under the place of their intent, with the bounty in the buy-in', async () => {
    const { bus, event, take } = entering(ok({}), { bounty: { amount: 25, progressive: false } });
    const expected = event.state.openEntries.map(({ place, playerId }) => [
      walletCalls.entry,
      { cause: { log: 'seating', aggregateId: event.state.id, ...place }, playerId, buyIn: 125, fee: 10 },
    ]);
    await take('entries');
    expect([bus.call.mock.calls, event.playing]).toEqual([expected, ['ann', 'bob']]);
  });

  test("are answered together, and one player's refusal is not another's", async () => {
    const { event, open, take } = entering(refuse('INSUFFICIENT_FUNDS', 'Too few chips.'));
    await take('entries');
    expect([event.playing, open('entries')]).toEqual([['ann'], []]);
  });

  test('stay open while the wallet is silent about one, since it may have been paid', async () => {
    await expect(entering(SILENCE).take('entries')).rejects.toThrow('No answer.');
  });
});

describe('directions', () => {
  const started = () => stepsAround(new TestTournament(TERMS).register('ann', 'bob').send('start'));

  test('go to their table, and are not sent again once it has them', async () => {
    const { bus, open, take } = started();
    await take('directions');
    expect(bus.command.mock.calls).toMatchObject([
      [{ name: 'table' }, tableId(1), { command: { command: { $case: 'direct' } } }],
    ]);
    expect(open('directions')).toEqual([]);
  });

  test("outlast any refusal, since they may hold a player's stack, and each try has an id of its own", async () => {
    const { bus, take } = started();
    bus.command.mockResolvedValueOnce(refuse('TABLE_CLOSED', 'Closed.'));
    await expect(take('directions')).rejects.toThrow('Closed.');
    await take('directions');
    expect(new Set(bus.command.mock.calls.map(([, , { commandId }]) => commandId)).size).toBe(2);
  });
});

test("a repeating sit-and-go's next event has one id, so an answer that is lost opens no second", async () => {
  const terms = { ...TERMS, format: 'sit_and_go', maxPlayers: 2, repeats: true };
  const { bus, open, take } = stepsAround(new TestTournament(terms).register('ann', 'bob'));
  bus.command.mockResolvedValueOnce(SILENCE).mockResolvedValueOnce(refuse('TOURNAMENT_EXISTS', 'It exists.'));
  await expect(take('sequel')).rejects.toThrow('No answer.');
  await take('sequel');
  const [first, second] = bus.command.mock.calls.map(([, id]) => id);
  expect([second, open('sequel')]).toEqual([first, []]);
});
