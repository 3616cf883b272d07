/**
 * The round big blinds from 10 to 100, which are finer than those of the standard levels. Of a pair, the second stands
 * in where the first cannot be paid.
 */
const STEPS = [[10], [12], [15, 16], [20], [25, 24], [30], [40], [50], [60], [80]];
const DECADES = 12;

/** The round big blinds whose small blind can be paid in this chip, rising. */
export function ladderFor(smallestChip: number): number[] {
  const canBePaid = (bigBlind: number): boolean => bigBlind % (2 * smallestChip) === 0;
  return Array.from({ length: DECADES }, (_, power) => 10 ** power).flatMap((decade) =>
    STEPS.flatMap((choices) => choices.map((step) => (step * decade) / 10).find(canBePaid) ?? []),
  );
}

/** `count` of the rungs, from the first to the last, each about the same multiple of the one before. */
export function spread(rungs: readonly number[], count: number): number[] {
  const logs = rungs.map(Math.log);
  const kept = [0];
  for (let at = 0, left = count - 1; left > 0; left--) {
    const [from = 0, to = 0] = [logs[at], logs.at(-1)];
    const wanted = from + (to - from) / left;
    // A rung is left for each level to come.
    const misses = logs.slice(at + 1, logs.length - left + 1).map((log) => Math.abs(log - wanted));
    at += 1 + misses.indexOf(Math.min(...misses));
    kept.push(at);
  }
  return rungs.filter((_, at) => kept.includes(at));
}
