import { dayOf, ok, type Outcome, refuse, type Refused } from '@cardroom/contracts';
import type { Season } from '@cardroom/contracts/api';
import { roomZoneCall } from '@cardroom/contracts/seating';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely, type Selectable } from 'kysely';
import { versionOf } from '../versions.js';
import type { SeasonRow, SeasonTables } from './schema.js';

export const SEASON_NOT_FOUND = refuse('SEASON_NOT_FOUND', 'There is no such season.');

export function versioned({ id, name, firstDate, lastDate, points }: Omit<Season, 'version'>): Season {
  return { id, version: versionOf([name, firstDate, lastDate, points]), name, firstDate, lastDate, points };
}

export function seasonOf(row: Selectable<SeasonRow>): Season {
  return versioned({ ...row, firstDate: row.first_date, lastDate: row.last_date });
}

export function isWithin({ firstDate, lastDate }: Season, date: string): boolean {
  return (firstDate ?? date) <= date && date <= (lastDate ?? date);
}

/** Finds seasons for whatever names one. */
@Injectable()
export class SeasonStore {
  constructor(
    private readonly db: Kysely<SeasonTables>,
    private readonly bus: Bus,
  ) {}

  async read(id: string): Promise<Outcome<Season>> {
    const row = await this.db.selectFrom('seasons').selectAll().where('id', '=', id).executeTakeFirst();
    return row ? ok(seasonOf(row)) : SEASON_NOT_FOUND;
  }

  /** Refuses a request's `seasonId` if it is given and no season has it. */
  async whyUnknown(seasonId: string | null | undefined): Promise<Refused | undefined> {
    if (!seasonId || (await this.read(seasonId)).ok) return undefined;
    return { ok: false, refusal: { ...SEASON_NOT_FOUND.refusal, field: 'seasonId' } };
  }

  async covers(id: string, date: string): Promise<boolean> {
    const season = await this.read(id);
    return season.ok && isWithin(season.value, date);
  }

  /** The season that an event takes over from a template or an earlier event: none, unless it covers the room's day. */
  async inherited(id: string | null | undefined, atMs: number): Promise<Outcome<string | undefined>> {
    if (!id) return ok(undefined);
    const room = await this.bus.call(roomZoneCall, {});
    if (!room.ok) return room;
    return ok((await this.covers(id, dayOf(atMs, room.value.timeZone))) ? id : undefined);
  }
}
