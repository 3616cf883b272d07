const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const CLOCKS_MAX = 16;
/** What `zonedTimeOf` writes. */
const ZONED_TIME = /\d{4}-\d\d-\d\d \d\d:\d\d (?:UTC|\([^\s()]+\))/;

/** Formatters are cached, since making one costs as much as using it a hundred times. */
const clocks = new Map<string, Intl.DateTimeFormat>();

function clockIn(timeZone: string): Intl.DateTimeFormat {
  const clock =
    clocks.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  if (clocks.size > CLOCKS_MAX) clocks.clear();
  clocks.set(timeZone, clock);
  return clock;
}

/** As in `-07:00`. */
function offsetAt(atMs: number, timeZone: string): string {
  return /GMT([+-]\d\d:\d\d)/.exec(clockIn(timeZone).format(atMs))?.[1] ?? '+00:00';
}

/** How far a zone's clocks are ahead of UTC at a moment. */
export function offsetMsAt(atMs: number, timeZone: string): number {
  const offset = offsetAt(atMs, timeZone);
  const minutes = Number(offset.slice(1, 3)) * 60 + Number(offset.slice(4));
  return (offset.startsWith('-') ? -minutes : minutes) * MINUTE_MS;
}

/** ISO 8601 on a zone's clocks, as in `2027-03-31T19:30:00.000-07:00`. With no offset it ends in `Z`. */
export function isoTimeOf(atMs: number, timeZone: string): string {
  const offsetMs = offsetMsAt(atMs, timeZone);
  const time = new Date(atMs + offsetMs).toISOString();
  return offsetMs === 0 ? time : time.replace('Z', offsetAt(atMs, timeZone));
}

/** The zone's date at a moment, as in `2027-03-31`. */
export function dayOf(atMs: number, timeZone: string): string {
  return isoTimeOf(atMs, timeZone).slice(0, 10);
}

/**
 * When a zone's clocks show a time such as `2027-03-31T19:30`. Of a time that comes twice it gives the first, and it
 * reads one that is skipped as if the clocks had not yet changed.
 */
export function momentOf(localTime: string, timeZone: string): number {
  const shownMs = Date.parse(`${localTime}Z`);
  const byOffsetAt = (atMs: number): number => shownMs - offsetMsAt(atMs, timeZone);
  const [before, after] = [byOffsetAt(shownMs - DAY_MS), byOffsetAt(shownMs + DAY_MS)];
  return [before, after].find((atMs) => byOffsetAt(atMs) === atMs) ?? before;
}

/** A time for a refusal's words, such as `2027-01-01 20:30 (Europe/Paris)`. The refusal also has it as `until`. */
export function zonedTimeOf(atMs: number, timeZone: string): string {
  const time = isoTimeOf(atMs, timeZone).slice(0, 16).replace('T', ' ');
  return timeZone === 'UTC' ? `${time} UTC` : `${time} (${timeZone})`;
}

/** A refusal's message, with its `until` in the reader's own words in place of the room's. */
export function withOwnTime(
  { message, until }: { readonly message: string; readonly until?: number | undefined },
  timeWords: (atMs: number) => string,
): string {
  return until === undefined ? message : message.replace(ZONED_TIME, () => timeWords(until));
}
