import type {
  Account,
  AnswerOf,
  GameFields,
  Login,
  PasswordChange,
  PasswordReset,
  RoomStatus,
  Session,
  SessionWithCodes,
  StaffMuteTerms,
} from '@cardroom/contracts/api';
import { Cashier } from './cashier.js';
import { CasinoTable } from './casino-table.js';
import { Connection, type ConnectionStatus } from './connection.js';
import { Credentials, type SessionEnd } from './credentials.js';
import { cancelled, CardroomError } from './errors.js';
import { Fairness } from './fairness/fairness.js';
import { Notebook } from './fairness/notebook.js';
import { memoryWitnessStore, type WitnessStore } from './fairness/witness-store.js';
import { followPushedValue } from './pushed-value.js';
import { ROUTES } from './gen/routes.js';
import { HedgeEm } from './hedgeem.js';
import type { Push } from './link.js';
import type { Live, Unsubscribe } from './listeners.js';
import { Lobby, type LobbyFilter } from './lobby.js';
import { Rest } from './rest.js';
import { DEFAULT_TIMING, newId, type Timing } from './retry.js';
import { followRoomStatus } from './room-status.js';
import { RouletteTable } from './roulette-table.js';
import type { Api, ArgumentsOf, CallOptions, RouteName } from './routes.js';
import { ServerClock } from './server-clock.js';
import { memorySessionStore, type SessionStore } from './session-store.js';
import { Seats } from './seats.js';
import { Table } from './table.js';
import { Tournament } from './tournament.js';

/** When a browser's network or page comes back, the socket is checked at once. */
const WAKING_EVENTS = ['online', 'offline', 'visibilitychange'];

export interface ClientOptions {
  /** The room's address, such as `http://localhost:3000`. */
  readonly url: string;
  /** Keeps the session. Defaults to this client's own memory; a page can give `browserSessionStore()`. */
  readonly store?: SessionStore;
  /** Keeps what proofs are checked against. Defaults to this client's own memory. */
  readonly witnesses?: WitnessStore;
  readonly timing?: Partial<Timing>;
  /** Formats the time in a refusal's message, such as a break's end. By default it is in the room's time zone. */
  readonly timeWords?: (atMs: number) => string;
}

/**
 * One player's connection to a room: the REST API, the socket, and live state for tables, tournaments and the wallet.
 */
export class CardroomClient {
  /** Every REST route. Path parameters, query and body go in one object. */
  readonly api: Api;
  /** null when signed out. */
  readonly session: Live<Session | null>;
  /** The socket opens when it is first needed, and reconnects for as long as it takes. */
  readonly connection: Live<ConnectionStatus>;
  /** Whether the room is in maintenance or halted, as the socket last heard. */
  readonly roomStatus: Live<RoomStatus>;
  /** Why and until when staff keep the player from chatting, as the socket last heard. */
  readonly staffMute: Live<StaffMuteTerms | null>;
  /** The server's time, in which all deadlines are given. */
  readonly clock: Pick<ServerClock, 'now' | 'offsetMs'>;
  readonly cashier: Cashier;
  /** The player's tournament entries and waits. Nothing is sent until it is watched. */
  readonly seats: Seats;
  readonly hedgeEm: HedgeEm;
  readonly fairness: Fairness;
  readonly #notebook: Notebook;
  readonly #rest: Rest;
  readonly #credentials: Credentials;
  readonly #connection: Connection;
  readonly #tables = new Map<string, Table>();
  readonly #rouletteTables = new Map<string, RouletteTable>();
  readonly #casinoTables = new Map<string, CasinoTable<unknown, unknown>>();
  readonly #tournaments = new Map<string, Tournament>();
  readonly #lobbies = new Set<Lobby>();
  readonly #closing = new AbortController();

  constructor({
    url,
    store = memorySessionStore(),
    witnesses = memoryWitnessStore(),
    timing: overrides,
    timeWords,
  }: ClientOptions) {
    if (!/^https?:\/\/./.test(url)) {
      throw new CardroomError('INVALID_INPUT', 'A url starts with http:// or https://.', { field: 'url' });
    }
    const origin = url.replace(/\/+$/, '');
    const timing = { ...DEFAULT_TIMING, ...overrides };
    const clock = new ServerClock();
    this.#rest = new Rest(origin, timing, timeWords);
    this.#credentials = new Credentials(store, this.#rest, clock);
    this.#connection = new Connection(
      `${origin.replace('http', 'ws')}/ws`,
      this.#credentials,
      clock,
      timing,
      timeWords,
    );
    this.api = Object.fromEntries(
      (Object.keys(ROUTES) as RouteName[]).map((name) => [name, this.#call.bind(this, name)]),
    ) as Api;
    this.session = this.#credentials.session;
    this.connection = this.#connection.status;
    this.roomStatus = followRoomStatus(this.#connection);
    this.staffMute = followPushedValue(this.#connection, null, (push) =>
      push.type === 'staff_mute' ? push.mute : undefined,
    );
    this.clock = clock;
    this.cashier = new Cashier(this.#connection, this.api);
    this.seats = new Seats(this.#connection, this.api);
    this.#notebook = new Notebook(
      witnesses,
      () => this.#connection.playerId,
      () => this.roomStatus.get().recoveries,
    );
    this.fairness = new Fairness(this.api, this.#notebook, this.connection, this.#closing.signal);
    this.hedgeEm = new HedgeEm(this.api, this.#connection, this.#notebook);

    this.onMessage((message) => message.type === 'account_update' && this.#credentials.amend(message));
    let playerId = this.#connection.playerId;
    this.session.subscribe((session) => {
      if (session?.player.id === playerId) return;
      if (playerId !== undefined) this.#notebook.deleteHandsOf(playerId);
      playerId = session?.player.id;
      this.#connection.stop();
      this.hedgeEm.leave();
    });
    if (typeof document === 'undefined') return;
    for (const type of WAKING_EVENTS)
      addEventListener(type, this.reconnect, { signal: this.#closing.signal });
  }

  /** Opens an account and signs in. Show its `recoveryCodes` now: they are not stored. */
  async register(name: string, password: string, invitation?: string): Promise<SessionWithCodes> {
    return this.#adopt(await this.api.register({ name, password, invitation }));
  }

  /** An account with a second factor is refused with `ONE_TIME_CODE_NEEDED` unless `proof` has a code. */
  async login(
    name: string,
    password: string,
    proof: Omit<Login, 'name' | 'password'> = {},
  ): Promise<Session> {
    return this.useSession(await this.api.login({ name, password, ...proof }));
  }

  /** Opens an account by a name alone, where the room takes guests, and signs in. */
  async guest(name: string): Promise<Session> {
    return this.useSession(await this.api.guest({ name }));
  }

  /**
   * Signs in as a visitor by a private table's link, where the room allows that. The account reaches only that table.
   */
  async visit(name: string, tableId: string, invite: string): Promise<Session> {
    return this.useSession(await this.api.visit({ name, tableId, invite }));
  }

  /** Like `visit`, by a private tournament's link. */
  async visitTournament(name: string, tournamentId: string, invite: string): Promise<Session> {
    return this.useSession(await this.api.visit({ name, tournamentId, invite }));
  }

  /** Sets a password by a reset link's code or a recovery code, and signs in. The account's other sessions end. */
  async resetPassword(reset: PasswordReset): Promise<SessionWithCodes> {
    return this.#adopt(await this.api.resetPassword(reset));
  }

  /** Opens the account of the room's first admin, by the code of the link that `cardroom start` prints, and signs in. */
  async registerFirstAdmin(registration: ArgumentsOf<'registerFirstAdmin'>): Promise<SessionWithCodes> {
    return this.#adopt(await this.api.registerFirstAdmin(registration));
  }

  /** Adds a guest's password, which makes them a member, or changes a member's. Their other sessions end. */
  async setPassword(change: PasswordChange): Promise<AnswerOf<'setPassword'>> {
    const playerId = this.#connection.playerId;
    const answer = await this.api.setPassword(change);
    const session = this.session.get();
    if (session && session.player.id === playerId) this.#credentials.amend({ ...session, kind: 'member' });
    return answer;
  }

  /** Signs in with a session that was got elsewhere, such as from a site's server. It is refreshed as usual. */
  useSession(session: Session): Session {
    this.#credentials.keep(session);
    return session;
  }

  /** Signs in with an API key, or a token from `cardroom token`. Neither is refreshed. */
  async useToken(token: string): Promise<Session> {
    const account = await this.#rest.call('me', {}, { token });
    return this.useSession({ ...account, token, refreshToken: '', expiresAt: Number.MAX_SAFE_INTEGER });
  }

  /** Forgets the session at once, then has the server end it and its tokens. An API key stays good. */
  async logout(): Promise<void> {
    const { token, refreshToken } = this.session.get() ?? {};
    this.#credentials.keep(null);
    if (refreshToken) await this.api.logout({ refreshToken });
    else if (token) await this.#rest.call('logout', {}, { token, signal: this.#closing.signal });
  }

  /** The same handle for the same id. Nothing is sent until it is watched or joined. */
  table(id: string, invite?: string): Table {
    const table = this.#tables.get(id) ?? new Table(id, this.#connection, this.cashier, this.#notebook);
    table.invite = invite ?? table.invite;
    this.#tables.set(id, table);
    return table;
  }

  /** The same handle for the same id. Nothing is sent until it is watched or played. */
  roulette(id: string): RouletteTable {
    const table = this.#rouletteTables.get(id) ?? new RouletteTable(id, this.#connection, this.#notebook);
    this.#rouletteTables.set(id, table);
    return table;
  }

  /** A table or game of any kind. The same handle for the same names. Nothing is sent until it is watched or played. */
  casino<View = GameFields, Own = GameFields>(game: string, id: string): CasinoTable<View, Own> {
    const key = `${game}/${id}`;
    const table = this.#casinoTables.get(key) ?? new CasinoTable(game, id, this.#connection, this.api);
    this.#casinoTables.set(key, table);
    return table as CasinoTable<View, Own>;
  }

  /** The same handle for the same id. Nothing is sent until it is watched. */
  tournament(id: string, invite?: string): Tournament {
    const tournament = this.#tournaments.get(id) ?? new Tournament(id, this.#connection, this.api);
    tournament.invite = invite ?? tournament.invite;
    this.#tournaments.set(id, tournament);
    return tournament;
  }

  /** Nothing is sent until it is watched. */
  lobby(filter: LobbyFilter = {}): Lobby {
    return new Lobby(this.#connection, this.api, filter, this.#lobbies);
  }

  /** Every message that the server pushes, as it came, duplicates included. */
  onMessage(listener: (message: Push) => unknown): Unsubscribe {
    return this.#connection.pushes.add(listener);
  }

  /** Tells why the room has ended the session, such as `ACCOUNT_BANNED`, just before `session` becomes null. */
  onSessionEnd(listener: (end: SessionEnd) => unknown): Unsubscribe {
    return this.#credentials.ends.add(listener);
  }

  /** Asks the room for the account's name, kind and roles, and keeps them. An open socket does this by itself. */
  async readAccount(): Promise<Account> {
    const account = await this.api.me();
    this.#credentials.amend(account);
    return account;
  }

  /** Tries now instead of after the backoff; on an open socket, pings now. */
  readonly reconnect = (): void => this.#connection.wake();

  /** Closes the socket and cancels what is under way, for good. Seats and the stored session are kept. */
  close(): void {
    this.#closing.abort();
    this.#credentials.close();
    this.#credentials.session.set(null);
  }

  /** Recovery codes go to the caller, and never into the session's store. */
  #adopt({ recoveryCodes, ...session }: SessionWithCodes): SessionWithCodes {
    return { ...this.useSession(session), ...(recoveryCodes && { recoveryCodes }) };
  }

  async #call(name: RouteName, input: object = {}, options: CallOptions = {}): Promise<unknown> {
    if (this.#closing.signal.aborted) throw cancelled();
    const { signal = this.#closing.signal, idempotencyKey = newId() } = options;
    const call = (token?: string): Promise<unknown> =>
      this.#rest.call(name, input, { signal, idempotencyKey, token });
    if (ROUTES[name].readsToken && this.session.get())
      return call(await this.#credentials.token().catch(() => undefined));
    if (ROUTES[name].access === 'anyone') return call();
    const playerId = this.#connection.playerId;
    const token = await this.#credentials.token();
    try {
      return await call(token);
    } catch (error) {
      const isSpent = error instanceof CardroomError && error.status === 401;
      if (!isSpent || playerId !== this.#connection.playerId) throw error;
      return call(await this.#credentials.renew(token));
    }
  }
}
