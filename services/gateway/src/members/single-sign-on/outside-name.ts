const NAME_CLAIMS = ['nickname', 'preferred_username', 'name', 'given_name'];
const LENGTH_MAX = 40;

/** The name to offer a new user, or an empty one. Every player would see it, so it is never an e-mail address. */
export function nameIn(claims: Readonly<Record<string, unknown>>): string {
  const names = NAME_CLAIMS.map((claim) => claims[claim])
    .filter((value): value is string => typeof value === 'string' && !value.includes('@'))
    // The cut may split a surrogate pair, so it comes first.
    .map((name) => name.slice(0, LENGTH_MAX).replace(/[\p{Cc}\p{Cs}]/gu, ' '));
  return names.find((name) => name.trim() !== '')?.trim() ?? '';
}
