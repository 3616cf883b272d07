/** The last that a gateway told of. It only words refusals, and each of those names its zone. */
let timeZone = 'UTC';

export function hearTimeZone(name: string): void {
  timeZone = name;
}

/** Such as `2027-01-01 20:30 (Europe/Paris)`. Swedish writes dates in that order. */
export function roomTimeOf(atMs: number): string {
  const time = new Date(atMs).toLocaleString('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  return timeZone === 'UTC' ? `${time} UTC` : `${time} (${timeZone})`;
}
