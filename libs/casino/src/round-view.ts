import type { CasinoRound, RoundBet } from '@cardroom/contracts/api';
import type { CasinoGame, Ending } from './game.js';
import { refundReason } from './refunds.js';
import type { RoundRecord } from './round-record.js';
import { totalOf } from './staking.js';

/** One player's part in a round, as the history has it. */
interface StoredRound extends Pick<CasinoRound, 'gameId' | 'round' | 'title' | 'tableName' | 'at'> {
  readonly record: RoundRecord;
  readonly notes: object;
}

export function roundView(game: CasinoGame, { record, notes, ...named }: StoredRound): CasinoRound {
  const ending = game.narration.endingOf(notes);
  const bets = betsOf(game, record, notes);
  const { status, outcome } = statusOf(record, bets, named.round === null, ending);
  const refunded = totalOf(bets.filter((bet) => bet.status === 'refunded'));
  const staked = totalOf(bets) - refunded;
  const returned = bets.reduce((sum, bet) => sum + bet.returned, 0);
  return {
    ...named,
    game: game.name,
    status,
    outcome,
    result: ending?.result ?? null,
    bets,
    staked,
    returned,
    refunded,
    net: status === 'open' ? null : returned - staked,
    proofPath: ending ? proofPathOf(game, named) : null,
  };
}

function betsOf({ narration }: CasinoGame, { live, resolved }: RoundRecord, notes: object): RoundBet[] {
  const open = new Map<string, number>();
  for (const stake of live.filter(({ isHeld }) => isHeld)) {
    const description = narration.betWords(stake, notes);
    open.set(description, (open.get(description) ?? 0) + stake.amount);
  }
  return [
    ...resolved.map((bet): RoundBet => {
      const { amount, returned, fate } = bet;
      const terms = { description: narration.betWords(bet, notes), amount, returned };
      return fate === 'won' || fate === 'lost'
        ? { ...terms, status: fate, refundReason: null }
        : { ...terms, status: 'refunded', refundReason: refundReason(fate) };
    }),
    ...[...open].map(([description, amount]): RoundBet => ({
      description,
      amount,
      returned: 0,
      status: 'open',
      refundReason: null,
    })),
  ];
}

/** A player's own game is theirs to its end. A shared round is theirs only while they have a stake in it. */
function statusOf(
  { live }: RoundRecord,
  bets: readonly RoundBet[],
  isOwnGame: boolean,
  ending: Ending | undefined,
): Pick<CasinoRound, 'status' | 'outcome'> {
  if (live.length > 0 || (isOwnGame && !ending)) return { status: 'open', outcome: null };
  const isPlayed = bets.some(({ status }) => status !== 'refunded') || (isOwnGame && ending?.result);
  if (isPlayed) return { status: 'settled', outcome: ending?.words ?? 'Settled' };
  const reason = bets.at(-1)?.refundReason;
  if (reason) return { status: 'refunded', outcome: `Refunded: ${reason.description}` };
  return { status: 'refunded', outcome: isOwnGame && ending ? ending.words : 'No bet was accepted' };
}

function proofPathOf(
  game: CasinoGame,
  { gameId, round }: Pick<CasinoRound, 'gameId' | 'round'>,
): string | null {
  const path = `/api/v1/casino/${game.name}/tables/${gameId}/proof`;
  if (round !== null && game.reveals) return `${path}?round=${round}`;
  return game.proofOf ? path : null;
}
