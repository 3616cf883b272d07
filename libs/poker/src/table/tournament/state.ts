import type { Directions, TableReport } from '@cardroom/contracts/table';

/** Where a table stands with the tournament that directs it. */
export interface Directed {
  /** The newest directions; null at a cash table. */
  readonly directions: Directions | null;
  /** The move ids of the arrivals and top-ups in those directions that are done already. */
  readonly arrived: readonly string[];
  /** The last round of hand-for-hand that this table has played. */
  readonly roundPlayed: number;
  /** The last count of the stacks that it has reported. */
  readonly stacksCounted: number;
  readonly reportsFiled: number;
  /**
   * Reports that the tournament has not acknowledged, oldest first. No hand is dealt while there are any, which bounds
   * them.
   */
  readonly undelivered: readonly TableReport[];
}

export const UNDIRECTED: Directed = {
  directions: null,
  arrived: [],
  roundPlayed: 0,
  stacksCounted: 0,
  reportsFiled: 0,
  undelivered: [],
};

/** A move that is no longer listed can be forgotten: only older directions name it, and those are ignored. */
export function withDirections(directed: Directed, directions: Directions): Directed {
  const listed = [...directions.arrivals, ...directions.topUps];
  const arrived = directed.arrived.filter((id) => listed.some(({ moveId }) => moveId === id));
  return { ...directed, directions, arrived };
}

export function withMoveDone(directed: Directed, moveId: string | undefined): Directed {
  return moveId === undefined ? directed : { ...directed, arrived: [...directed.arrived, moveId] };
}

export function withReport(directed: Directed, report: TableReport): Directed {
  return {
    ...directed,
    roundPlayed: report.round || directed.roundPlayed,
    stacksCounted: report.stackCount ?? directed.stacksCounted,
    reportsFiled: report.number,
    undelivered: [...directed.undelivered, report],
  };
}

export function withDelivery(directed: Directed, number: number): Directed {
  return { ...directed, undelivered: directed.undelivered.filter((report) => report.number > number) };
}

/**
 * Whether the next deal must wait: for a report to be acknowledged, since a bust may start hand-for-hand or a move, or
 * for the next round of hand-for-hand.
 */
export function isHeldBack({ directions, roundPlayed, undelivered }: Directed): boolean {
  if (directions === null) return false;
  return undelivered.length > 0 || (directions.round > 0 && directions.round === roundPlayed);
}
