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

  /** For a screen that has a link and no account. */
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

  /** The ids of all of them, over or not. */
  async everHostedBy(playerId: string): Promise<string[]> {
    const ids: string[] = [];
    let cursor: string | undefined;
    do {
      const query = { hosting: true, cursor, limit: PAGE };
      const page = await this.forwarding.send('tournaments', { ...requestOf(playerId), query });
      ids.push(...page.items.map(({ id }) => id));
      cursor = page.nextCursor ?? undefined;
    } while (cursor !== undefined);
    return ids;
  }

  waits(playerId: string, cursor?: string): Promise<Page<Wait>> {
    return this.forwarding.send('myWaits', { ...requestOf(playerId), query: { cursor, limit: PAGE } });
  }

  async allEntries(playerId: string, active?: boolean): Promise<TournamentEntry[]> {
    const entries: TournamentEntry[] = [];
    let cursor: string | undefined;
    do {
      const page = await this.entries(playerId, cursor, active);
      entries.push(...page.items);
      cursor = page.nextCursor ?? undefined;
    } while (cursor !== undefined);
    return entries;
  }

  /** Without the live ones, which hold none of the player's chips and are the director's to take back. */
  async activeEntries(playerId: string): Promise<TournamentEntry[]> {
    return (await this.allEntries(playerId, true)).filter(({ mode }) => mode !== 'live');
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
