import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { Table } from '@cardroom/casino';
import type { Page } from '@cardroom/contracts/api';
import { casinoCalls, type CasinoCommand, casinoLog, type ListingRequest } from '@cardroom/contracts/casino';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { valueOf } from '../../base/refusal.js';
import type { FeedAt } from '../../transport/topics/channel.js';
import { DisabledGames } from '../games/disabled-games.js';

const PATIENCE = { retryForMs: 8000 };

export type Command = NonNullable<CasinoCommand['command']>;

/** A table or game at one version. It has no secret. */
export interface CasinoFeed<Of extends Table = Table> {
  readonly id: string;
  readonly version: number;
  readonly table: Of;
}

/** A disabled game takes no new table, game or bet. What it has already plays on. */
function gamesStartedBy({ $case, value }: Command): string[] {
  if ($case === 'open' || $case === 'reserve') return [value.game];
  const move = 'move' in value ? value.move?.$case : undefined;
  return move === 'bet' || move === 'rebet' ? [$case] : [];
}

/** The casino service, as the gateway asks it. */
@Injectable()
export class Casino {
  constructor(
    private readonly bus: Bus,
    private readonly disabled: DisabledGames,
  ) {}

  /** Gives the version that the command reached, or throws its refusal. */
  async command(id: string, commandId: string, command: Command): Promise<number> {
    this.disabled.mustOffer(...gamesStartedBy(command));
    return valueOf(await this.bus.command(casinoLog, id, { commandId, command: { command } })).version;
  }

  async snapshot(id: string): Promise<FeedAt<CasinoFeed>> {
    const { version, sequence, feed } = valueOf(await this.bus.call(casinoCalls.feed, { id }, PATIENCE));
    const table = JSON.parse(String(await promisify(gunzip)(feed))) as Table;
    return { version, sequence, feed: { id, version, table } };
  }

  async ids(request: ListingRequest): Promise<Page<string>> {
    return valueOf(await this.bus.call(casinoCalls.listing, request, PATIENCE));
  }

  async houseSettings(game: string): Promise<unknown> {
    return valueOf(await this.bus.call(casinoCalls.settings, { game }, PATIENCE));
  }
}
