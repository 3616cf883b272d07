/** Who is alive and who holds what, among the instances of one service. It is changed by compare-and-set. */
export interface LeaseBook {
  /** Until when each instance is taken to be alive. */
  readonly members: Readonly<Record<string, number>>;
  /** The instance that holds each duty. */
  readonly holders: Readonly<Record<string, string>>;
}

export interface Bid {
  readonly me: string;
  readonly nowMs: number;
  /** When my leases should end. A time that has passed gives them all up. */
  readonly untilMs: number;
  readonly duties: readonly string[];
  /** Duties that I have stopped, for others to take. */
  readonly handedOver: ReadonlySet<string>;
  /**
   * Instances whose connections have closed, each with its lease's end at that time. One that has renewed since counts
   * as alive.
   */
  readonly disconnected: LeaseBook['members'];
}

/** An instance that every probe since `sinceMs` has found disconnected, while its lease stayed at `untilMs`. */
export interface Absence {
  readonly member: string;
  readonly sinceMs: number;
  readonly untilMs: number;
}

export const EMPTY_BOOK: LeaseBook = { members: {}, holders: {} };

export function fairShare(book: LeaseBook, duties: readonly string[]): number {
  return Math.ceil(duties.length / Object.keys(book.members).length);
}

export function heldBy(book: LeaseBook, member: string): string[] {
  return Object.keys(book.holders).filter((duty) => book.holders[duty] === member);
}

/** The absences after a round of probes has found these members disconnected. A renewal starts an absence afresh. */
export function afterProbes(
  absences: readonly Absence[],
  disconnected: LeaseBook['members'],
  nowMs: number,
): Absence[] {
  return Object.entries(disconnected).map(
    ([member, untilMs]) =>
      absences.find((each) => each.member === member && each.untilMs === untilMs) ?? {
        member,
        untilMs,
        sinceMs: nowMs,
      },
  );
}

/**
 * Removes dead members, renews my leases, and takes free duties up to my share. No duty is taken from a live member.
 */
export function afterBid(book: LeaseBook, bid: Bid): LeaseBook {
  const { me, nowMs, untilMs, duties, handedOver, disconnected } = bid;
  const members = Object.fromEntries(
    Object.entries({ ...book.members, [me]: untilMs }).filter(
      ([member, aliveUntilMs]) => aliveUntilMs > nowMs && aliveUntilMs !== disconnected[member],
    ),
  );
  const holders = Object.fromEntries(
    Object.entries(book.holders).filter(
      ([duty, holder]) => holder in members && !(holder === me && handedOver.has(duty)),
    ),
  );
  const next = { members, holders };
  if (!(me in members)) return next;
  const room = Math.max(fairShare(next, duties) - heldBy(next, me).length, 0);
  for (const duty of duties.filter((each) => !(each in holders)).slice(0, room)) holders[duty] = me;
  return next;
}
