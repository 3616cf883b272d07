import {
  type CasinoGame,
  closed,
  type Dealing,
  everyStake,
  gameEvent,
  isLive,
  ownEventIn,
  pendingFor,
  settle,
  stake,
  type Table,
  withdraw,
} from '@cardroom/casino';
import { ok, refuse } from '@cardroom/contracts';
import { StakeAmount, StakeLimits } from '@cardroom/contracts/api';
import { type CasinoEvent, Reason } from '@cardroom/contracts/casino';
import { bytesOfHex, commitSpin, hexOf, newSecret } from '@cardroom/fairness';
import { z } from 'zod';

const NAME = 'coin';
const WAIT_MS = 600_000;

const Side = z.enum(['heads', 'tails']);
const Move = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('bet'), side: Side, amounts: z.array(StakeAmount).min(1) }),
  z.strictObject({ type: z.literal('toss') }),
]);

interface Play {
  readonly commitment: string;
  readonly tossAtMs: number;
  readonly side: z.infer<typeof Side> | 'void' | null;
}

type Event =
  | { $case: 'committed'; value: Pick<Play, 'commitment' | 'tossAtMs'> }
  | { $case: 'tossed'; value: Pick<Play, 'side'> };

const logged = (event: Event) => gameEvent(NAME, event);
const commitmentTo = (source: Uint8Array) => hexOf(commitSpin(source));

function toss({ stakes, ownerId }: Table, { source }: Dealing): CasinoEvent[] {
  const side = bytesOfHex(source).at(-1)! % 2 ? 'heads' : 'tails';
  const live = everyStake(stakes).filter(isLive);
  const late = live.filter(({ status }) => status === 'waiting');
  const placed = live.filter(({ status }) => status === 'placed');
  return [
    ...withdraw(late, Reason.TOO_LATE),
    logged({ $case: 'tossed', value: { side } }),
    ...placed.map((each) => settle(each, each.bet === side ? 2 * each.amount : 0)),
    closed(ownerId),
  ];
}

/** A whole third game: double or nothing, on the last bit of a secret that was committed to. */
export const coinToss: CasinoGame<StakeLimits, Play, z.infer<typeof Move>, Event> = {
  name: NAME,
  settings: StakeLimits.strict(),
  moves: Move,
  movesWithoutStake: ['toss'],
  display: {
    view: ({ play, stakes }) => ({ ...play, bets: stakes.live }),
    position: ({ stakes }, playerId) => ({ pending: pendingFor(stakes, playerId) }),
    audienceOf({ $case }) {
      switch ($case) {
        case 'committed':
        case 'tossed':
          return { watchers: 'now' };
      }
    },
  },
  narration: {
    title: () => 'Coin toss',
    noteOf: ({ $case, value }) => ($case === 'tossed' ? { notes: value } : undefined),
    betWords: ({ bet }) => bet,
    endingOf: ({ side }: Partial<Play>) =>
      side ? { words: `It was ${side}`, result: side === 'void' ? null : { side } } : undefined,
  },
  initial: { commitment: '', tossAtMs: 0, side: null },
  commitmentTo,
  start(_settings, dealing, claimed) {
    const source = claimed ? bytesOfHex(dealing.source) : newSecret(dealing.random);
    const value = { commitment: commitmentTo(source), tossAtMs: dealing.nowMs + WAIT_MS };
    return [
      { event: { $case: 'secretKept', value: { values: [], source } } },
      logged({ $case: 'committed', value }),
    ];
  },
  decide(table, playerId, move, dealing) {
    if (table.play.side) return refuse('GAME_OVER', 'The coin has been tossed.');
    if (move.type === 'toss') return { ok: true, events: toss(table, dealing) };
    const terms = { bet: move.side, round: 1, theoreticalReturnPpm: 1_000_000 };
    const offers = move.amounts.map((amount) => ({ ...terms, amount, largestReturn: 2 * amount }));
    return stake(table, playerId, offers, dealing);
  },
  evolve: ({ play }, event) => ({ ...play, ...(ownEventIn(NAME, event) as Event | undefined)?.value }),
  nextDeadline: ({ play, closedBy }) => (closedBy === null ? play.tossAtMs : undefined),
  wake: toss,
  resume: () => [],
  interrupt: ({ stakes }, why) => withdraw(everyStake(stakes), why),
  discardSecret: ({ play, ownerId }) =>
    play.side ? [] : [logged({ $case: 'tossed', value: { side: 'void' } }), closed(ownerId)],
  isUndecided: ({ side }) => side === null,
  proofOf: ({ play }, _id, secret) =>
    play.side ? ok({ secret }) : refuse('NOT_TOSSED', 'The secret is shown once the coin is tossed.'),
};
