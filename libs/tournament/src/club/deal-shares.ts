import type { DealMethod } from '@cardroom/contracts/api';

/** A probability of 1, in fixed point. Integers make equal stacks get equal shares, however large the pool. */
const CERTAIN = 1n << 192n;
/**
 * The rounding tolerance: far more than the divisions lose, and far less than a chip. Closer remainders count as equal.
 */
const NOISE = 1n << 64n;

function sumOf(values: readonly bigint[]): bigint {
  return values.reduce((sum, value) => sum + value, 0n);
}

/**
 * Malmuth-Harville: each place in turn goes to one of those not yet placed, in proportion to their chips. The order in
 * which the places above were taken makes no difference, so the chances are kept by set, in 2^n steps and not n!.
 */
function icmValues(stacks: readonly bigint[], prizes: readonly bigint[]): bigint[] {
  const values = stacks.map(() => 0n);
  const chances = new Array<bigint>(1 << stacks.length).fill(0n).with(0, CERTAIN);
  for (const [placed, chance] of chances.entries()) {
    const left = [...stacks.entries()].filter(([at]) => (placed & (1 << at)) === 0);
    const chipsLeft = sumOf(left.map(([, stack]) => stack));
    const prize = prizes[stacks.length - left.length] ?? 0n;
    for (const [at, stack] of left) {
      const next = (chance * stack) / chipsLeft;
      values[at] = (values[at] ?? 0n) + next * prize;
      chances[placed | (1 << at)] = (chances[placed | (1 << at)] ?? 0n) + next;
    }
  }
  return values;
}

/** A chip chop: each player gets the lowest prize that is left, and the rest is shared in proportion to chips. */
function chipValues(stacks: readonly bigint[], prizes: readonly bigint[]): bigint[] {
  const least = prizes[stacks.length - 1] ?? 0n;
  const rest = sumOf(prizes) - least * BigInt(stacks.length);
  return stacks.map((stack) => least * CERTAIN + (rest * stack * CERTAIN) / sumOf(stacks));
}

/** Of equal remainders, the one listed first is rounded up first. */
function byLargestRemainder(values: readonly bigint[], total: bigint): number[] {
  const clean = values.map((value) => ((value + NOISE / 2n) / NOISE) * NOISE);
  const spare = Number(total - sumOf(clean.map((value) => value / CERTAIN)));
  const roundedUp = [...clean.entries()]
    .sort(([, a], [, b]) => Number((b % CERTAIN) - (a % CERTAIN)))
    .slice(0, spare)
    .map(([at]) => at);
  return clean.map((value, at) => Number(value / CERTAIN) + (roundedUp.includes(at) ? 1 : 0));
}

/** Divides prizes, listed from first place down and no more than there are stacks. Every stack has a chip at least. */
export function dealShares(
  method: DealMethod,
  stacks: readonly number[],
  prizes: readonly number[],
): number[] {
  const [chips, amounts] = [stacks.map(BigInt), prizes.map(BigInt)];
  return byLargestRemainder((method === 'icm' ? icmValues : chipValues)(chips, amounts), sumOf(amounts));
}
