import {
  type ActSubject,
  type AdminAct,
  type RouletteView,
  routeCall,
  type RouteRequest,
} from '@cardroom/contracts/api';
import { tableCalls } from '@cardroom/contracts/table-service';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';
import { ErasedAccounts } from '../../members/accounts/erased-accounts.js';
import type { LoggedAct } from '../../members/admin-log/admin-log.js';
import { Casino } from '../casino/casino.js';
import { type Mention, mentionsIn } from './mentions.js';

/** The log is most needed during an outage, so it does not wait long for a name. */
const PATIENCE = { timeoutMs: 1500 };

/** Each is shown by the seating service's route of the same name. */
const OF_SEATING = ['tournament', 'season', 'schedule', 'template'] as const;

type Reader = Pick<RouteRequest<'adminActs'>, 'bearer' | 'commandId'>;
type Unnamed = Omit<ActSubject, 'name'>;
type Named = Pick<ActSubject, 'id' | 'name'>;

/** Finds the names of the people and tables that lines of the admin log are about. The log itself holds only ids. */
@Injectable()
export class ActSubjects {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly bus: Bus,
    private readonly casino: Casino,
    private readonly erased: ErasedAccounts,
  ) {}

  async addTo(acts: readonly LoggedAct[], reader: Reader): Promise<AdminAct[]> {
    const leadsOn = await this.leadsOf(acts.flatMap(mentionsIn));
    const subjectsOf = (act: LoggedAct): Unnamed[] =>
      mentionsIn(act).flatMap(({ type, id, field }) =>
        type === 'report' || type === 'chat_line'
          ? leadsOn
              .filter((lead) => lead.from === id)
              .map((lead) => ({ type: lead.type, id: lead.id, field }))
          : { type, id, field },
      );
    const names = await this.namesOf(acts.flatMap(subjectsOf), reader);
    return acts.map((act) => ({
      ...act,
      subjects: subjectsOf(act).map((subject) => ({ ...subject, name: names.get(subject.id) ?? null })),
    }));
  }

  /** A report leads to the player whom it is about, and a line of chat to its speaker and its table. */
  private async leadsOf(
    mentions: readonly Mention[],
  ): Promise<(Omit<Unnamed, 'field'> & { from: string })[]> {
    const lines = idsOf(mentions, 'chat_line');
    const { rows } = await sql<Omit<Unnamed, 'field'> & { from: string }>`
      select id as "from", 'player' as type, report -> 'about' ->> 'id' as id
        from player_reports where id = any (${idsOf(mentions, 'report')})
      union all select id, 'player', player_id from chat_lines where id = any (${lines})
      union all select id, 'table', table_id from chat_lines where id = any (${lines})
    `.execute(this.db);
    return rows;
  }

  private async namesOf(subjects: readonly Unnamed[], reader: Reader): Promise<Map<string, string | null>> {
    const found = await Promise.all([
      this.players(idsOf(subjects, 'player')),
      this.tables(idsOf(subjects, 'table')),
      ...OF_SEATING.flatMap((type) => idsOf(subjects, type).map((id) => this.ofSeating(type, id, reader))),
      ...idsOf(subjects, 'roulette_table').map((id) => this.rouletteTable(id, reader)),
    ]);
    return new Map(found.flat().map(({ id, name }) => [id, name]));
  }

  private players(ids: string[]): Promise<Named[]> {
    return this.db
      .selectFrom('accounts')
      .select(['id', 'name'])
      .where('id', '=', sql<string>`any (${ids})`)
      .execute();
  }

  private async tables(ids: string[]): Promise<Named[]> {
    if (ids.length === 0) return [];
    const tables = await this.bus.call(tableCalls.tableRecords, ids, PATIENCE);
    return tables.ok ? this.erased.relabel(tables.value) : [];
  }

  private async ofSeating(
    type: (typeof OF_SEATING)[number],
    id: string,
    { bearer: { player, roles }, commandId }: Reader,
  ): Promise<Named[]> {
    const request = {
      bearer: { player, roles },
      commandId,
      params: { id },
      query: {},
      body: undefined,
    };
    const view = await this.bus.call(routeCall(type), request, PATIENCE);
    if (!view.ok) return [];
    const shown: { name: string | null; templateName?: string } = view.value;
    return [{ id, name: shown.name ?? shown.templateName ?? null }];
  }

  private async rouletteTable(id: string, { bearer }: Reader): Promise<Named[]> {
    const view = await this.casino.look(bearer.player.id, { game: 'roulette', id }).catch(() => undefined);
    return view ? [{ id, name: (view.table as RouletteView).settings.name }] : [];
  }
}

function idsOf(mentions: readonly Mention[], type: Mention['type']): string[] {
  return [...new Set(mentions.filter((each) => each.type === type).map(({ id }) => id))];
}
