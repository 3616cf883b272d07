import { type Blueprint, BLUEPRINT_TABLES_MAX, NewBlueprint, type Page } from '@cardroom/contracts/api';
import { seatingCalls } from '@cardroom/contracts/seating';
import { Controller } from '@nestjs/common';
import { idFrom } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { Seating } from './seating.js';

@Controller()
export class BlueprintsController {
  constructor(private readonly seating: Seating) {}

  @Route('blueprints')
  list(@Ask() { query }: Asked<'blueprints'>): Promise<Page<Blueprint>> {
    return this.seating.ask(seatingCalls.blueprints, query);
  }

  @Route('createBlueprint')
  create(@Ask() { body, commandId }: Asked<'createBlueprint'>): Promise<Blueprint> {
    return this.seating.ask(seatingCalls.createBlueprint, { ...body, id: idFrom(commandId) });
  }

  @Route('saveBlueprint')
  async save(@Ask() asked: Asked<'saveBlueprint'>): Promise<Blueprint> {
    const tableConfigs = await this.seating.ask(seatingCalls.layout, asked.params);
    const { data } = NewBlueprint.safeParse({ ...asked.body, tableConfigs });
    if (!data)
      throw new Refusal(
        'NOT_A_BLUEPRINT',
        `A blueprint has 1 to ${BLUEPRINT_TABLES_MAX} tables of 6 to 10 seats.`,
      );
    const blueprint = await this.seating.ask(seatingCalls.createBlueprint, {
      ...data,
      id: idFrom(asked.commandId),
    });
    await this.seating.command(asked, { $case: 'noteBlueprint', value: asked.body });
    return blueprint;
  }

  @Route('blueprint')
  one(@Ask() { params }: Asked<'blueprint'>): Promise<Blueprint> {
    return this.seating.ask(seatingCalls.blueprint, params);
  }

  @Route('changeBlueprint')
  change(@Ask() { params, body }: Asked<'changeBlueprint'>): Promise<Blueprint> {
    return this.seating.ask(seatingCalls.changeBlueprint, {
      ...params,
      ...body,
      tableConfigs: body.tableConfigs ?? [],
    });
  }

  @Route('deleteBlueprint')
  delete(@Ask() { params }: Asked<'deleteBlueprint'>): Promise<object> {
    return this.seating.ask(seatingCalls.deleteBlueprint, params);
  }
}
