/** Shares chips in proportion to claims, exactly: the spare chips go to the largest remainders. */
export function shareOut(chips: number, claims: ReadonlyMap<string, number>): Map<string, number> {
  const positive = [...claims].filter(([, claim]) => claim > 0);
  const claimed = positive.reduce((sum, [, claim]) => sum + BigInt(claim), 0n);
  const parts = positive.map(([account, claim]) => {
    const exact = BigInt(chips) * BigInt(claim);
    return { account, share: Number(exact / claimed), remainder: exact % claimed };
  });
  const spare = parts.reduce((rest, { share }) => rest - share, chips);
  for (const part of parts.toSorted((a, b) => Number(b.remainder - a.remainder)).slice(0, spare))
    part.share++;
  return new Map(parts.map(({ account, share }) => [account, share]));
}

/** A transfer between a table or a prize pool and a player's wallet, or the house. */
export interface Movement {
  readonly account: string;
  readonly kind: string;
  /** The change in the table or pool. */
  readonly amount: number;
}

/**
 * What each player may claim after these movements, oldest first. Hands between them are unknown, and ignored. One who
 * has cashed out is owed nothing more.
 */
export function claimsAfter(
  before: ReadonlyMap<string, number>,
  movements: readonly Movement[],
): Map<string, number> {
  const claims = new Map(before);
  for (const { account, kind, amount } of movements)
    claims.set(account, kind === 'cash_out' ? 0 : Math.max(0, (claims.get(account) ?? 0) + amount));
  return claims;
}
