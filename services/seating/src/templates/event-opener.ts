import { ok, type Outcome, type Refused } from '@cardroom/contracts';
import type { NewTemplate, NewTournament } from '@cardroom/contracts/api';
import { type Actor, mayOpenOnline, seatingLog, type TablePlan } from '@cardroom/contracts/seating';
import { Bus } from '@cardroom/service-kit';
import { type Command, whyNotSetUp } from '@cardroom/tournament';
import { Injectable } from '@nestjs/common';
import { BlueprintCalls } from '../blueprints/blueprint-calls.js';
import { SeasonStore } from '../seasons/season-store.js';
import { creationOf } from '../tournaments/tournament-calls.js';
import { type Reading, TournamentReader } from '../tournaments/tournament-reader.js';

/** A template, with what is particular to one event. */
export type SetUp = NewTemplate & Pick<NewTournament, 'startsAt'>;

interface Sender {
  readonly commandId: string;
  /** Who opens the event. Absent when a schedule does. */
  readonly by?: Actor;
  readonly signal?: AbortSignal;
}

/** Turns a template into a tournament with its tables. */
@Injectable()
export class EventOpener {
  constructor(
    private readonly blueprints: BlueprintCalls,
    private readonly seasons: SeasonStore,
    private readonly reader: TournamentReader,
    private readonly bus: Bus,
  ) {}

  /** Refuses a set-up that breaks the rules, or names a blueprint or a season that does not exist. */
  async whyUnsound(setUp: SetUp): Promise<Refused | undefined> {
    const tables = await this.tablesOf(setUp);
    if (!tables.ok) return { ok: false, refusal: { ...tables.refusal, field: 'blueprintId' } };
    return (
      whyNotSetUp(creationOf('trial', setUp), tables.value, Date.now()) ??
      (await this.seasons.whyUnknown(setUp.seasonId))
    );
  }

  /**
   * As `whyUnsound`, and also refuses an online event that the room cannot open just now, as when its game is
   * disabled.
   */
  async whyNotNow(setUp: SetUp, { isScheduled }: { isScheduled: boolean }): Promise<Refused | undefined> {
    const { mode, gameType, variants, preset } = setUp;
    const unsound = await this.whyUnsound(setUp);
    if (unsound ?? mode === 'live') return unsound;
    const answer = await this.bus.call(
      mayOpenOnline,
      { gameType, variants, preset, isScheduled },
      { retryForMs: 1000 },
    );
    return answer.ok ? undefined : answer;
  }

  /** Creates the tournament and then adds its tables. A repeat sends whichever of the two commands is still needed. */
  async open(id: string, setUp: SetUp, sender: Sender): Promise<Outcome<Reading>> {
    const created = await this.send(id, { $case: 'create', value: creationOf(id, setUp) }, sender);
    if (!created.ok && created.refusal.code !== 'TOURNAMENT_EXISTS') return created;
    const reading = created.ok ? created.value : await this.reader.readLogged(id);
    const { status, floor, settings } = reading.tournament;
    if (settings.isOnline || status !== 'registering' || floor.tableCount > 0) return ok(reading);
    const tables = await this.tablesOf(setUp);
    if (!tables.ok || tables.value.length === 0) return ok(reading);
    // The command's id is the same for every sender, so two at once add the tables once.
    const command = { $case: 'addTables', value: { tables: tables.value } } as const;
    return this.send(id, command, { ...sender, commandId: `template-tables/${id}` });
  }

  private async tablesOf({ blueprintId }: SetUp): Promise<Outcome<TablePlan[]>> {
    if (!blueprintId) return ok([]);
    const blueprint = await this.blueprints.read(blueprintId);
    return blueprint.ok ? ok(blueprint.value.tableConfigs) : blueprint;
  }

  private async send(
    id: string,
    command: Command,
    { commandId, by, signal }: Sender,
  ): Promise<Outcome<Reading>> {
    const accepted = await this.bus.command(seatingLog, id, { commandId, command: { by, command } }, signal);
    return accepted.ok ? ok(await this.reader.readLogged(id, accepted.value.version)) : accepted;
  }
}
