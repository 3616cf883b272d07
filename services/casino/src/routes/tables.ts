import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CasinoGame,
  gameNamed,
  isOpenTo,
  notFound,
  readFields,
  stakesOf,
  type Table,
  viewFor,
} from '@cardroom/casino';
import { ok, type Outcome, refuse } from '@cardroom/contracts';
import type { CasinoMove, CasinoView, GameFields, Page } from '@cardroom/contracts/api';
import { type CasinoCommand, casinoLog } from '@cardroom/contracts/casino';
import { Host } from '@cardroom/event-log';
import { Bus, CONFIG, idFrom } from '@cardroom/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import type { CasinoConfig } from '../config/config.js';
import { type CasinoHost, RULES } from '../hosting/casino-kind.js';
import { Listings, NO_SUCH_ROUND } from '../listings/listings.js';

/** A move's answer waits about a second for its payments, so that it is seldom "pending" while the wallet is well. */
const LOOKS_AFTER_MS = [30, 30, 60, 120, 250, 500];
const NO_CHOICES = refuse('INVALID_INPUT', 'choices: This game leaves none to its player.', 'choices');

/** Who asks about which game. */
export interface Asker {
  readonly game: string;
  readonly playerId: string;
  readonly commandId: string;
}

interface Opening {
  readonly choices?: GameFields;
  readonly commitmentId?: string;
  readonly seed?: string;
}

interface Found {
  readonly rules: CasinoGame;
  readonly table: Table;
  readonly source: string;
  readonly view: CasinoView;
}

/** All that a route can do with a table or game, whatever its kind and whichever instance owns it. */
@Injectable()
export class Tables {
  constructor(
    @Inject(Host) private readonly host: CasinoHost,
    @Inject(CONFIG) private readonly config: CasinoConfig,
    private readonly listings: Listings,
    private readonly bus: Bus,
  ) {}

  /** The settings of a game that players open for themselves. Undefined for a game at shared tables. */
  houseSettings(game: string): GameFields | undefined {
    return new Map(Object.entries(this.config.casinoFile.house)).get(game) as GameFields | undefined;
  }

  async list(asker: Asker, page: { cursor?: string; limit: number }): Promise<Outcome<Page<CasinoView>>> {
    const { game, playerId } = asker;
    if (!RULES.some(({ name }) => name === game)) return notFound();
    const ids = await this.listings.ids({ ...page, game, ownerId: this.houseSettings(game) && playerId });
    if (!ids.ok) return ids;
    const found = await Promise.all(ids.value.items.map((id) => this.find(asker, id)));
    return ok({
      ...ids.value,
      items: found.flatMap((each) => (each?.table.closedBy === null ? each.view : [])),
    });
  }

  async view(asker: Asker, id: string, version?: number): Promise<Outcome<CasinoView>> {
    const found = await this.find(asker, id, version);
    return found ? ok(found.view) : notFound();
  }

  async reserve(asker: Asker): Promise<Outcome<{ id: string; commitment: string }>> {
    const id = idFrom(asker.commandId);
    const value = { game: asker.game, ownerId: asker.playerId };
    const reserved = await this.send(asker, id, { $case: 'reserve', value });
    if (!reserved.ok) return reserved;
    const { reservation } = (await this.host.read(id, reserved.value.version)).state;
    return reservation ? ok({ id, commitment: reservation.commitment }) : notFound();
  }

  /** Opens a player's own game. They may change only the settings that the game leaves to them. */
  async open(asker: Asker, { choices = {}, commitmentId, seed }: Opening): Promise<Outcome<CasinoView>> {
    const { game, playerId: ownerId, commandId } = asker;
    if (!this.houseSettings(game))
      return refuse('GAME_NOT_FOUND', 'The casino has no such game that a player opens alone.', 'game');
    const schema = gameNamed(RULES, game).choices;
    if (!schema && Object.keys(choices).length > 0) return NO_CHOICES;
    const chosen = schema ? readFields(schema, choices, 'INVALID_INPUT', 'choices') : ok({});
    if (!chosen.ok) return chosen;
    const claim = commitmentId === undefined ? undefined : { seed };
    const value = { game, ownerId, settings: JSON.stringify(chosen.value), claim };
    return this.command(asker, commitmentId ?? idFrom(commandId), { $case: 'open', value });
  }

  async move(asker: Asker, id: string, move: CasinoMove): Promise<Outcome<CasinoView>> {
    const { game, playerId } = asker;
    const moved = await this.send(asker, id, {
      $case: 'move',
      value: { game, playerId, json: JSON.stringify(move) },
    });
    if (!moved.ok) return moved;
    const { version } = moved.value;
    let found = await this.find(asker, id, version);
    for (const waitMs of LOOKS_AFTER_MS) {
      if (!found || !stakesOf(found.table.stakes, playerId).some(({ owed }) => owed)) break;
      await sleep(waitMs);
      found = await this.find(asker, id, version);
    }
    return found ? ok(found.view) : notFound();
  }

  /** Gives the table as the command left it, or later. */
  async command(asker: Asker, id: string, command: CasinoCommand['command']): Promise<Outcome<CasinoView>> {
    const accepted = await this.send(asker, id, command);
    return accepted.ok ? this.view(asker, id, accepted.value.version) : accepted;
  }

  async proof(asker: Asker, id: string, round?: number): Promise<Outcome<GameFields>> {
    const found = await this.find(asker, id);
    if (round !== undefined) {
      const reveals = found?.rules.reveals;
      if (!reveals) return NO_SUCH_ROUND;
      const reveal = await this.listings.reveal(id, round);
      return reveal.ok ? ok(reveals.proofOf(id, reveal.value)) : reveal;
    }
    if (!found) return notFound();
    const { rules, table, source } = found;
    return rules.proofOf?.(table, id, source) ?? refuse('INVALID_INPUT', 'round: This is required.', 'round');
  }

  private send(
    { commandId }: Asker,
    id: string,
    command: CasinoCommand['command'],
  ): ReturnType<Bus['command']> {
    return this.bus.command(casinoLog, id, { commandId, command: { command } });
  }

  private async find({ game, playerId }: Asker, id: string, version = 1): Promise<Found | undefined> {
    const { head, state } = await this.host.read(id, version);
    const { table, source } = state;
    if (!isOpenTo(playerId, game, table)) return undefined;
    const rules = gameNamed(RULES, game);
    return { rules, table, source, view: viewFor(playerId, rules, table, id, head.version) };
  }
}
