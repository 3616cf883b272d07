/** A place in a statement. Positions never change, so later transfers do not shift the pages. */
export interface StatementPlace {
  readonly position: number;
  /** Tells apart rounds that one transfer ended, as an accepted loss of data does. */
  readonly tiebreak: number;
}

const NEWEST: StatementPlace = { position: Number.MAX_SAFE_INTEGER, tiebreak: 0 };

export function cursorBefore({ position, tiebreak }: StatementPlace): string {
  return Buffer.from(`before ${position} ${tiebreak}`).toString('base64url');
}

/** Gives nothing for text that `cursorBefore` did not make. */
export function placeIn(cursor: string | undefined): StatementPlace | undefined {
  if (cursor === undefined) return NEWEST;
  const [, position, tiebreak] =
    /^before (\d{1,15}) (\d{1,15})$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  const place = { position: Number(position), tiebreak: Number(tiebreak) };
  return place.position > 0 && cursorBefore(place) === cursor ? place : undefined;
}
