import { type EventPlace, type Outcome, refuse, type Refused } from '@cardroom/contracts';
import type { GameFields, StakeLimits } from '@cardroom/contracts/api';
import { ADMINS, type CasinoEvent, CONFIG_FILE, type Reason } from '@cardroom/contracts/casino';
import type { Moment } from '@cardroom/decider';
import type { ZodType } from 'zod';
import type { StakeBook } from './stake-book.js';

/** One table, or one player's game, without its secret. Views are made from this alone. */
export interface Table<Settings extends StakeLimits = StakeLimits, Play = unknown> {
  readonly game: string;
  readonly ownerId: string;
  readonly settings: Settings;
  readonly closedBy: string | null;
  readonly stakes: StakeBook;
  /** The game's own state. */
  readonly play: Play;
}

/** A decision's `Moment`, with the game's secret. */
export interface Dealing extends Moment {
  /** The values of the last `SecretKept`. */
  readonly secret: readonly number[];
  /** The random bytes behind the present commitment, in hex; empty if there has been none. */
  readonly source: string;
}

/** A commitment that one player was given, to a game that is opened later. */
export interface Reservation {
  readonly game: string;
  readonly ownerId: string;
  readonly commitment: string;
}

/** What a reserved game is opened with. Its source was logged when it was reserved. */
export interface Claimed {
  readonly commitment: string;
  readonly seed: string | undefined;
}

/** The events that a command leads to, or why it is refused. The casino's decider folds them. */
export type Proposal = { readonly ok: true; readonly events: readonly CasinoEvent[] } | Refused;

export type Interruption = (typeof Reason)['CLOSED' | 'SETTINGS_CHANGED' | 'SHUTDOWN'];

/** Who is told of an event. In a game that one player has opened, that player is told whenever anyone is. */
export interface Audience {
  /** Those whose positions it changes. */
  readonly playerIds?: readonly string[];
  /** Everyone who watches: at once, or `soon`, which lets a gateway send only the latest of many changes. */
  readonly watchers?: 'now' | 'soon';
}

/** How a game is shown. Nothing here is given the secret, so no frame can hold it. */
export interface Display<Of extends Table = Table, Event = unknown> {
  /** What anyone who may watch sees. */
  view(table: Of, id: string, version: number): GameFields;
  /** What only a player themself is told. It is also asked for someone who has no part in the game. */
  position?(table: Of, playerId: string): GameFields;
  /** Those who have a position, besides those who have a stake. */
  playerIds?(table: Of): readonly string[];
  /** Who is told of each of the game's own events. */
  audienceOf(event: Event): Audience;
  /** For a game that has socket messages of its own. */
  readonly messageTypes?: { readonly state: 'roulette_state'; readonly update: 'roulette_update' };
}

/** How a round ended. */
export interface Ending {
  /** Such as "17 black". */
  readonly words: string;
  /** null for a round that was called off. */
  readonly result: GameFields | null;
}

/** How a game's rounds read in a player's history. `Notes` is what the words need of the game's own events. */
export interface Narration<Settings extends StakeLimits = StakeLimits, Event = unknown, Notes = object> {
  /** `round` is null for a game that one player opens, all of which is one round. */
  title(settings: Settings, round: number | null): string;
  /** The name of a shared table. */
  tableName?(settings: Settings): string;
  /**
   * Fields to add to a round's notes. They are stored as JSON, and a player can read what is made of them at once.
   * At a shared table it must name the round.
   */
  noteOf(event: Event): { readonly round?: number; readonly notes: Notes } | undefined;
  /** What a stake was on. `bet` and `round` are as the game offered them. */
  betWords(stake: { readonly bet: string; readonly round: number }, notes: Notes): string;
  /** Undefined until the round has ended. */
  endingOf(notes: Notes): Ending | undefined;
}

/**
 * All that the casino needs in order to run a game. It moves chips only by `stake`, `settle` and `withdraw`. The
 * routes, frames, config file, limits, payments, history and recovery are shared, so no other service changes.
 *
 * To add a game, following `tests/support/coin-toss.ts`:
 * 1. Write these rules in a library. Log the game's own events with `gameEvent`. They are JSON, in the clear, and kept
 *    for ever, so their shapes may only grow. What is hidden goes in a `SecretKept`, which is sealed and reaches no view.
 * 2. Register it in `services/casino/src/games/games.ts`.
 * 3. To list it among the admin's switches and the room's settings, add its name to `GameName` in the contract.
 */
export interface CasinoGame<
  Settings extends StakeLimits = StakeLimits,
  Play = unknown,
  Move extends { type: string } = { type: string },
  Event = unknown,
> {
  /** Its name in the API, the config file and the ledger. */
  readonly name: string;
  readonly settings: ZodType<Settings>;
  /** The settings that a player may choose when they open a game. By default there are none. */
  readonly choices?: ZodType<object>;
  readonly moves: ZodType<Move>;
  /** The only moves that are taken while the room has the game switched off. */
  readonly movesWithoutStake: readonly Move['type'][];
  readonly display: Display<Table<Settings, Play>, Event>;
  readonly narration: Narration<Settings, Event>;
  readonly initial: Play;
  /** The events that follow the opening of a table or game. */
  start(settings: Settings, dealing: Dealing, claimed?: Claimed): CasinoEvent[];
  /** For a game that can be reserved: the commitment that follows from a source. */
  readonly commitmentTo?: (source: Uint8Array) => string;
  decide(table: Table<Settings, Play>, playerId: string, move: Move, dealing: Dealing): Proposal;
  /** Logs what one of the game's own steps has worked out. */
  takeResult?(table: Table<Settings, Play>, result: unknown): CasinoEvent[];
  /** Sees the events of its stakes as well as its own. `table` is as it was before the event. */
  evolve(table: Table<Settings, Play>, event: CasinoEvent, place: EventPlace): Play;
  nextDeadline(table: Table<Settings, Play>): number | undefined;
  /** Called when the deadline has passed. */
  wake(table: Table<Settings, Play>, dealing: Dealing): CasinoEvent[];
  /** Called after an outage, to give back the time that players lost. */
  resume(table: Table<Settings, Play>, moment: Moment): CasinoEvent[];
  /**
   * Called on a close, a change of settings or a shutdown. `table` already has any new settings. On a close it must
   * resolve every stake.
   */
  interrupt(table: Table<Settings, Play>, why: Interruption, dealing: Dealing): CasinoEvent[];
  /**
   * Players may know the secret, after a restore or a loss of data. End any open round with no result, and never use
   * the secret again. The round's stakes have been dealt with.
   */
  discardSecret(table: Table<Settings, Play>, dealing: Dealing): CasinoEvent[];
  /** Whether stakes may be unresolved now. A commit that leaves one when they may not is never logged. */
  isUndecided(play: Play): boolean;
  /** For a game with one secret. It is given `source`, and must open only what is decided already. */
  proofOf?(table: Table<Settings, Play>, id: string, source: string): Outcome<GameFields>;
  /** For a game that reveals a secret after each round. The casino keeps each reveal. */
  readonly reveals?: {
    in(event: CasinoEvent): { round: number; reveal: Uint8Array } | undefined;
    proofOf(id: string, reveal: Uint8Array): GameFields;
  };
  /** For a game whose players must stay connected. */
  readonly attendance?: {
    expected(table: Table<Settings, Play>): { playerIds: readonly string[]; graceMs: number };
    absent(table: Table<Settings, Play>, playerIds: readonly string[], moment: Moment): CasinoEvent[];
  };
}

export function notFound(): Refused {
  return refuse('GAME_NOT_FOUND', 'There is no such table or game.');
}

export function isOf<Settings extends StakeLimits, Play, Move extends { type: string }, Event>(
  game: CasinoGame<Settings, Play, Move, Event>,
  table: Table | null,
): table is Table<Settings, Play> {
  return table?.game === game.name;
}

export function isShared({ ownerId }: Pick<Table, 'ownerId'>): boolean {
  return ownerId === CONFIG_FILE || ownerId === ADMINS;
}

/** To anyone but its player, a game does not exist. Nor does it under another game's name. */
export function isOpenTo(playerId: string, game: string, table: Table | null): table is Table {
  return table?.game === game && (isShared(table) || table.ownerId === playerId);
}
