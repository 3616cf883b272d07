import { fnv1a } from '@cardroom/decider';

type Entry<Value> = readonly [playerId: string, value: Value];

/**
 * An immutable map that survives JSON. A change copies one small bucket, where a plain record would copy every
 * player and make a full table's spin quadratic.
 */
export type PlayerMap<Value> = Readonly<Record<number, readonly Entry<Value>[]>>;

/** One of 32. The hash's high half is folded in, because its low bits mix poorly. */
function bucketOf(playerId: string): number {
  const hash = fnv1a(playerId);
  return (hash ^ (hash >>> 16)) & 31;
}

export function valueFor<Value>(map: PlayerMap<Value>, playerId: string): Value | undefined {
  return map[bucketOf(playerId)]?.find(([id]) => id === playerId)?.[1];
}

/** `undefined` removes the player. */
export function withValue<Value>(
  map: PlayerMap<Value>,
  playerId: string,
  value: Value | undefined,
): PlayerMap<Value> {
  const bucket = bucketOf(playerId);
  const entries = (map[bucket] ?? []).filter(([id]) => id !== playerId);
  if (value !== undefined) entries.push([playerId, value]);
  return { ...map, [bucket]: entries };
}

export function entriesOf<Value>(map: PlayerMap<Value>): Entry<Value>[] {
  return Object.values(map).flat();
}

export function onlyPlayers<Value>(
  map: PlayerMap<Value>,
  keeps: (playerId: string) => boolean,
): PlayerMap<Value> {
  return Object.fromEntries(
    Object.entries(map).map(([bucket, entries]) => [bucket, entries.filter(([id]) => keeps(id))]),
  );
}
