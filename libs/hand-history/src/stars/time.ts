/** Made at first use and kept, because making one takes far longer than writing a hand. */
const clocks = new Map<string, Intl.DateTimeFormat>();

function timeIn(timeZone: string, atMs: number): string {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      hourCycle: 'h23',
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: '2-digit',
      minute: '2-digit',
      second: '2-digit',
    });
  clocks.set(timeZone, clock);
  const parts = clock.formatToParts(atMs);
  const part = (name: Intl.DateTimeFormatPartTypes): string =>
    parts.find(({ type }) => type === name)?.value ?? '';
  return `${part('year')}/${part('month')}/${part('day')} ${Number(part('hour'))}:${part('minute')}:${part('second')}`;
}

/** Trackers take a header's last time, and read it as Eastern time whatever zone it names. */
export function timeText(atMs: number): string {
  return `${timeIn('UTC', atMs)} UTC [${timeIn('America/New_York', atMs)} ET]`;
}
