import type { AnswerOf, BreakTableResult, Page, TableDetail } from '@cardroom/contracts/api';
import { seatingCalls } from '@cardroom/contracts/seating';
import { Controller } from '@nestjs/common';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { type About, type Command, Seating } from './seating.js';

@Controller()
export class FloorController {
  constructor(private readonly seating: Seating) {}

  @Route('tournamentTables')
  list(@Ask() { params, query }: Asked<'tournamentTables'>): Promise<Page<TableDetail>> {
    return this.seating.ask(seatingCalls.tables, { ...params, ...query });
  }

  @Route('tournamentTable')
  one(@Ask() { params }: Asked<'tournamentTable'>): Promise<TableDetail> {
    return this.seating.ask(seatingCalls.table, params);
  }

  @Route('addTournamentTable')
  async add(@Ask() asked: Asked<'addTournamentTable'>): Promise<TableDetail> {
    const value = { tables: [asked.body] };
    const [added] = await this.seating.change(asked, { $case: 'addTables', value }, seatingCalls.layout);
    return this.seating.ask(seatingCalls.table, { ...asked.params, tableId: added?.id });
  }

  @Route('addTablesFromBlueprint')
  async addFromBlueprint(
    @Ask() asked: Asked<'addTablesFromBlueprint'>,
  ): Promise<AnswerOf<'addTablesFromBlueprint'>> {
    const { tableConfigs } = await this.seating.ask(seatingCalls.blueprint, { id: asked.body.blueprintId });
    const value = { tables: tableConfigs };
    return { tables: await this.seating.change(asked, { $case: 'addTables', value }, seatingCalls.layout) };
  }

  @Route('changeTournamentTable')
  changeTable(@Ask() asked: Asked<'changeTournamentTable'>): Promise<TableDetail> {
    return this.change(asked, { $case: 'changeTable', value: { ...asked.params, ...asked.body } });
  }

  @Route('removeTournamentTable')
  async remove(@Ask() asked: Asked<'removeTournamentTable'>): Promise<object> {
    await this.seating.command(asked, { $case: 'removeTable', value: asked.params });
    return {};
  }

  @Route('breakTable')
  breakTable(@Ask() asked: Asked<'breakTable'>): Promise<BreakTableResult> {
    return this.seating.change(asked, { $case: 'breakTable', value: asked.params }, seatingCalls.breakResult);
  }

  @Route('setButton')
  setButton(@Ask() asked: Asked<'setButton'>): Promise<TableDetail> {
    return this.change(asked, { $case: 'moveButton', value: { ...asked.params, ...asked.body } });
  }

  @Route('advanceButton')
  advanceButton(@Ask() asked: Asked<'advanceButton'>): Promise<TableDetail> {
    return this.change(asked, { $case: 'moveButton', value: asked.params });
  }

  private change(about: About, command: Command): Promise<TableDetail> {
    return this.seating.change(about, command, seatingCalls.table);
  }
}
