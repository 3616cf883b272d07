import { ok, type Outcome, refuse } from '@cardroom/contracts';
import {
  type Blueprint,
  BLUEPRINT_TABLES_MAX,
  NewBlueprint,
  type Page,
  routeCall,
  type RouteRequest,
  type TableDetail,
} from '@cardroom/contracts/api';
import { Bus, paged } from '@cardroom/service-kit';
import {
  breakResultOf,
  layoutOf,
  type Table,
  tableDetails,
  tableNamed,
  tablesInUse,
  type Tournament,
} from '@cardroom/tournament';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { BlueprintCalls } from '../blueprints/blueprint-calls.js';
import { numberIn, type Paging } from '../pages.js';
import { TableCounts } from './table-counts.js';
import type { Reading } from './tournament-reader.js';
import { done, TournamentRoutes } from './tournament-routes.js';

const NOT_A_BLUEPRINT = refuse(
  'NOT_A_BLUEPRINT',
  `A blueprint has 1 to ${BLUEPRINT_TABLES_MAX} tables of 6 to 10 seats.`,
);

/** Answers for a tournament's tables. */
@Injectable()
export class TableCalls implements OnModuleInit {
  constructor(
    private readonly routes: TournamentRoutes,
    private readonly counts: TableCounts,
    private readonly blueprints: BlueprintCalls,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    const { routes } = this;
    routes.onRead('tournamentTables', ({ tournament }, { query }) => this.page(tournament, query));
    routes.onRead('saveBlueprint', ({ tournament }, request) => this.saveBlueprint(tournament, request));
    routes.onChange(
      'addTournamentTable',
      ({ body }) => ({ $case: 'addTables', value: { tables: [body] } }),
      ({ tournament, commandVersion }) =>
        this.detail(tournament, layoutOf(tournament, commandVersion)[0]?.id),
    );
    this.bus.serve(routeCall('addTablesFromBlueprint'), async (request) => {
      const blueprint = await this.blueprints.read(request.body.blueprintId);
      if (!blueprint.ok) return blueprint;
      const value = { tables: blueprint.value.tableConfigs };
      const added = await routes.change(request, { $case: 'addTables', value });
      return added.ok ? ok({ tables: layoutOf(added.value.tournament, added.value.commandVersion) }) : added;
    });

    const detail = (
      { tournament }: Reading,
      { params }: { params: { tableId: string } },
    ): Promise<Outcome<TableDetail>> => this.detail(tournament, params.tableId);
    routes.onRead('tournamentTable', detail);
    routes.onChange(
      'changeTournamentTable',
      ({ params, body }) => ({ $case: 'changeTable', value: { ...params, ...body } }),
      detail,
    );
    routes.onChange(
      'setButton',
      ({ params, body }) => ({ $case: 'moveButton', value: { ...params, ...body } }),
      detail,
    );
    routes.onChange('advanceButton', ({ params }) => ({ $case: 'moveButton', value: params }), detail);
    routes.onChange('removeTournamentTable', ({ params }) => ({ $case: 'removeTable', value: params }), done);
    routes.onChange(
      'breakTable',
      ({ params }) => ({ $case: 'breakTable', value: params }),
      ({ tournament }, { params }) => breakResultOf(tournament, params.tableId),
    );
  }

  private async saveBlueprint(
    tournament: Tournament,
    request: RouteRequest<'saveBlueprint'>,
  ): Promise<Outcome<Blueprint>> {
    const { data } = NewBlueprint.safeParse({ ...request.body, tableConfigs: layoutOf(tournament) });
    const blueprint = data ? await this.blueprints.create(request.commandId, data) : NOT_A_BLUEPRINT;
    if (!blueprint.ok) return blueprint;
    const noted = await this.routes.change(request, { $case: 'noteBlueprint', value: request.body });
    return noted.ok ? blueprint : noted;
  }

  private async detail(tournament: Tournament, tableId = ''): Promise<Outcome<TableDetail>> {
    const table = tableNamed(tournament, tableId);
    return table.ok ? ok((await this.detailer(tournament, [table.value]))(table.value)) : table;
  }

  /** A page of tables. The cursor is a table's number, so that breaking a table between two pages skips no other. */
  private async page(tournament: Tournament, paging: Paging): Promise<Outcome<Page<TableDetail>>> {
    const after = numberIn(paging, 0);
    if (!after.ok) return after;
    const tables = tablesInUse(tournament)
      .filter(({ number }) => number > after.value)
      .slice(0, paging.limit + 1);
    return ok(
      paged(tables, paging.limit, await this.detailer(tournament, tables), ({ number }) => String(number)),
    );
  }

  private async detailer(
    tournament: Tournament,
    tables: readonly Table[],
  ): Promise<(table: Table) => TableDetail> {
    const numbers = tables.map(({ number }) => number);
    return tableDetails(tournament, await this.counts.of(tournament, numbers));
  }
}
