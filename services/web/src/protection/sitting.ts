import { readSaved, save } from '../state/saved.js';

const GAP_MS = 30 * 60_000;

interface Sitting {
  readonly playerId: string;
  readonly since: number;
  readonly seen: number;
}

/** When this sitting began. It is shared by tabs and outlasts a reload, and ends after half an hour away. */
export function keepSitting(playerId: string, now: number): number {
  const last = readSaved('sitting') as Partial<Sitting> | null;
  const goesOn = last?.playerId === playerId && now - (last.seen ?? 0) < GAP_MS;
  const since = goesOn && typeof last.since === 'number' ? last.since : Math.round(now);
  save('sitting', { playerId, since, seen: now } satisfies Sitting);
  return since;
}

export function hoursAndMinutes(ms: number): string {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
