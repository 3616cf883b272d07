import type {
  Page,
  Player,
  RouteRequest,
  Standing,
  TournamentEntry,
  TournamentSummary,
  TournamentView,
  Wait,
} from '@cardroom/contracts/api';
import { SEATING_LOG } from '@cardroom/contracts/seating';
import { Injectable } from '@nestjs/common';
import { newId } from '../../base/ids.js';
import { unlessDefinite } from '../../base/refusal.js';
import { Forwarding } from '../../transport/http/forwarding.js';
import { Pictures } from '../../transport/topics/pictures.js';

const PAGE = 100;
const NOBODY = 'nobody';

/** A request that the player could have sent. Only the audit trail shows the name. */
function requestOf(
  id: Player['id'],
  name = '',
): Omit<RouteRequest<'myWaits'>, 'query'> & { query: undefined } {
  const bearer = { player: { id, name, isBot: false }, roles: [] };
  return { params: undefined, query: undefined, body: undefined, bearer, commandId: `room/${newId()}` };
}

async function allPages<Item>(pageAt: (cursor: string | undefined) => Promise<Page<Item>>): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await pageAt(cursor);
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
  return items;
}

/** What the gateway's own work asks of the seating service. Each method throws the service's refusal. */
@Injectable()
export class Seating {
  constructor(
    private readonly forwarding: Forwarding,
    private readonly pictures: Pictures,
  ) {}

  async view(id: string): Promise<TournamentView> {
    const picture = await this.pictures.of({ kind: SEATING_LOG, id });
    return (picture.stateFor() as { tournament: TournamentView }).tournament;
  }

  /** A tournament's players, asked for as nobody: a wall clock has a link and no account. */
  players(id: string, query: RouteRequest<'tournamentPlayers'>['query']): Promise<Page<Standing>> {
    return this.forwarding.send('tournamentPlayers', { ...requestOf(NOBODY), params: { id }, query });
  }

  player(id: string, playerId: string): Promise<Standing> {
    return this.forwarding.send('tournamentPlayer', {
      ...requestOf(NOBODY),
      params: { id, playerId },
      query: {},
    });
  }

  entries(playerId: string, cursor?: string, active?: boolean): Promise<Page<TournamentEntry>> {
    return this.forwarding.send('myTournaments', {
      ...requestOf(playerId),
      query: { cursor, active, limit: PAGE },
    });
  }

  /** The private tournaments of a player's that are not over. They have fewer than fill a page. */
  async hostedBy(playerId: string): Promise<TournamentSummary[]> {
    const query = { hosting: true, active: true, limit: PAGE };
    return (await this.forwarding.send('tournaments', { ...requestOf(playerId), query })).items;
  }

  /** The ids of all the private tournaments that a player has hosted, finished or not. */
  async everHostedBy(playerId: string): Promise<string[]> {
    const hosted = await allPages((cursor) => {
      const query = { hosting: true, cursor, limit: PAGE };
      return this.forwarding.send('tournaments', { ...requestOf(playerId), query });
    });
    return hosted.map(({ id }) => id);
  }

  waits(playerId: string, cursor?: string): Promise<Page<Wait>> {
    return this.forwarding.send('myWaits', { ...requestOf(playerId), query: { cursor, limit: PAGE } });
  }

  /**
   * A player's entries in unfinished online tournaments. A live entry holds none of their chips, and only the
   * director takes it back.
   */
  async activeEntries(playerId: string): Promise<TournamentEntry[]> {
    const entries = await allPages((cursor) => this.entries(playerId, cursor, true));
    return entries.filter(({ mode }) => mode !== 'live');
  }

  /** Open waits are listed first, and a player has fewer than fill a page. */
  async openWaits(playerId: string): Promise<Wait[]> {
    return (await this.waits(playerId)).items.filter(({ status }) => status === 'waiting');
  }

  /** Takes back a player's entries to tournaments that have not begun, which refunds them. */
  async withdrawUnstarted(playerId: string): Promise<void> {
    for (const { tournamentId: id, tournamentStatus, name } of await this.activeEntries(playerId)) {
      if (tournamentStatus !== 'registering') continue;
      const request = { ...requestOf(playerId, name), params: { id } };
      await this.forwarding.send('unregisterFromTournament', request).catch(unlessDefinite);
    }
  }

  async endWaits(playerId: string): Promise<void> {
    for (const { tableId: id } of await this.openWaits(playerId))
      await this.forwarding
        .send('leaveWaitingList', { ...requestOf(playerId), params: { id } })
        .catch(unlessDefinite);
  }
}
