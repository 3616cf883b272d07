import { type CasinoRound, type Check, type GameFields, judge, type Witness } from '@cardroom/client';

export interface HedgeEmResult extends GameFields {
  board: string[];
  hands: { cards: string[]; isWinner: boolean }[];
  isRunOut: boolean;
}

type Outcome = Pick<CasinoRound, 'game' | 'result'>;

/** A round may have ended while nobody watched, so its proof must also fit the outcome that the history shows. */
export function checkedAgainstOutcome(check: Check, { game, result }: Outcome): Check {
  if (!check.proof || !result || check.status === 'false') return check;
  if (judge(check.proof, shownIn(game, result)).status !== 'false') return check;
  return { ...check, status: 'false', reason: 'The proof is not of the outcome that is shown here.' };
}

function shownIn(game: string, result: GameFields): Witness {
  if (game === 'roulette') return { pocket: result.pocket as Witness['pocket'] };
  const { board, hands } = result as HedgeEmResult;
  return {
    board,
    hands: hands.map(({ cards }, at) => ({ seat: at + 1, cards, isDone: true })),
    sawEverySeat: true,
  };
}
