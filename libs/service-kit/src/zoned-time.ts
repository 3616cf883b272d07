/** A time for a refusal's words, such as `2027-01-01 20:30 (Europe/Paris)`. Swedish writes dates in that order. */
export function zonedTimeOf(atMs: number, timeZone: string): string {
  const time = new Date(atMs).toLocaleString('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  return timeZone === 'UTC' ? `${time} UTC` : `${time} (${timeZone})`;
}
