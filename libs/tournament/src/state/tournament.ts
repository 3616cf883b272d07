import type { TournamentStatus, TournamentSummary } from '@cardroom/contracts/api';
import type {
  Actor,
  Bust,
  Deal,
  EntryRequested,
  Halt,
  Knockout,
  Level,
  Place,
  RebuyAsked,
  Settings,
  Suggestion,
} from '@cardroom/contracts/seating';
import type { Field } from './field.js';
import type { Floor } from './floor.js';
import type { LongList } from './long-list.js';

/** Raise it whenever the state's shape or meaning changes. */
export const TOURNAMENT_STATE_VERSION = 5;

export interface Clock {
  readonly levelIndex: number;
  readonly remainingMs: number;
  /** The time at which `remainingMs` was left; null while the clock is stopped. */
  readonly runningSince: number | null;
  /** Whether a director paused the clock. Hand-for-hand stops it too, without setting this. */
  readonly isPaused: boolean;
  /** When that pause ends by itself. */
  readonly resumesAt: number | null;
  /** Online: why it stands still, or has not started, although no director stopped it. */
  readonly halt: Halt | null;
}

export interface OpenEntry extends EntryRequested {
  readonly place: Place;
}

export interface Busted {
  readonly playerId: string;
  /** The stack at the start of the hand, or the last count if none was given. */
  readonly startingStack: number;
  readonly isStackGiven: boolean;
}

/** Players who went out in one hand at one table. */
export interface BustedInHand {
  readonly table: number;
  readonly busts: readonly Busted[];
}

/** An online player with no chips who is not out yet: they may still rebuy, or their place waits on someone who may. */
export interface OutOfChips extends Bust {
  readonly table: number;
  /** The version that logged it, which those of one hand share. */
  readonly hand: number;
  /** When the rebuy offer lapses; null if there is no open offer. */
  readonly offerEndsMs: number | null;
}

export interface LiveKnockout extends Knockout {
  /** The bust was taken back, or a rebuy followed it. */
  readonly isVoid: boolean;
}

export interface Talks {
  /** Counts the tournament's talks from 1. */
  readonly number: number;
  /** Whether the table has reported its stacks, so that the entrants' `chips` are current. */
  readonly isCounted: boolean;
  readonly endsMs: number | null;
  readonly proposal: { readonly deal: Deal; readonly acceptedBy: readonly string[] } | null;
}

/** The settings that can be changed once a tournament exists. */
export type Changeable =
  'name' | 'startsAt' | 'levels' | 'payouts' | 'autoBalance' | 'guarantee' | 'seasonId';

export interface Tournament {
  readonly id: string;
  readonly settings: Settings;
  /** The version that last changed each setting, so that an edit made from an older copy is noticed. */
  readonly changedAt: Readonly<Partial<Record<Changeable, number>>>;
  /** Who last edited the levels, and what they were before. */
  readonly lastLevelsEdit: { readonly by: Actor; readonly before: readonly Level[] } | null;
  readonly status: TournamentStatus;
  readonly cancelReason: TournamentSummary['cancelReason'];
  readonly createdAt: number;
  readonly startedAt: number | null;
  readonly isRegistrationClosed: boolean;
  readonly winnerId: string | null;
  readonly sequelId: string | null;
  readonly clock: Clock;
  /** How often a host who is entered has paused. */
  readonly hostPauses: number;

  readonly field: Field;
  /** How many have entered, without those who have withdrawn. */
  readonly players: number;
  readonly withdrawn: number;
  readonly entries: number;
  readonly playersLeft: number;
  /** Those who are out and have no place yet, oldest first. */
  readonly unplaced: readonly BustedInHand[];
  /** The placed players, from the lowest place up. Those in one list tied. A list is empty if its players came back. */
  readonly finishers: LongList<readonly string[]>;

  readonly rebuys: number;
  readonly addOns: number;
  /** Set online once rebuys and the add-on are over. Never set live, where setting the clock back opens them again. */
  readonly arePurchasesClosed: boolean;
  /** The rebuys that wait for a table to count the player's chips. */
  readonly rebuysAsked: readonly RebuyAsked[];
  readonly outOfChips: readonly OutOfChips[];
  /** Every live bust, in order. The bounties are worked out again from these when one is corrected. */
  readonly knockouts: LongList<LiveKnockout>;
  /** The bounties of live players whose knockout nobody has claimed. They go to the champion. */
  readonly unclaimedBounties: number;

  readonly talks: Talks | null;
  readonly talksOpened: number;
  /** The players who have asked for talks at this level, with this many left. */
  readonly talksAsked: readonly { playerId: string; levelIndex: number; playersLeft: number }[];
  /** Numbers the proposals, so that a player's yes to one is never applied to a later one. */
  readonly proposals: number;
  readonly deal: Deal | null;

  readonly floor: Floor;
  /** The command that began a draw which has parts still to come. */
  readonly drawCommandId: string | null;
  readonly handOvers: number;
  /** Those that are pending, in order. */
  readonly suggestions: readonly Suggestion[];
  readonly suggestionsMade: number;

  /** The round of hand-for-hand, from 1; 0 while it is off. */
  readonly round: number;
  /** Counts every round that there has been, so that a table never takes one round for another. */
  readonly gate: number;
  /**
   * How many players were left when hand-for-hand last ended. It does not restart by itself until that number changes.
   */
  readonly leftAfterHandForHand: number | null;

  /** Entries, rebuys and add-ons that the wallet has not answered. */
  readonly openEntries: readonly OpenEntry[];
  /** What the wallet holds in the prize pool. */
  readonly escrow: number;
  /** What it holds for bounties, in the same account. */
  readonly bountyEscrow: number;
  readonly prizesPaid: number;
  readonly refundsOwed: number;
}

/** null until it is created. */
export type TournamentState = Tournament | null;

export type TournamentDraft = { -readonly [Key in keyof Tournament]: Tournament[Key] };

export function isOver({ status }: Tournament): boolean {
  return status === 'finished' || status === 'cancelled';
}

export function isRegistrationOpen(tournament: Tournament): boolean {
  return !tournament.isRegistrationClosed && !isOver(tournament) && !tournament.deal;
}

export function outOfChipsOf({ outOfChips }: Tournament, playerId: string): OutOfChips | undefined {
  return outOfChips.find((each) => each.playerId === playerId);
}

/** Whether a player is waiting to hear of an entry, a rebuy or an add-on. */
export function isBuying({ openEntries, rebuysAsked }: Tournament, playerId: string): boolean {
  const isTheirs = (asked: { playerId: string }): boolean => asked.playerId === playerId;
  return openEntries.some(isTheirs) || rebuysAsked.some(isTheirs);
}

/** Whether a deal ended the tournament with this player still in it. */
export function endedInDeal({ deal }: Tournament, playerId: string): boolean {
  return deal?.forWinner === 0 && deal.shares.some((share) => share.playerId === playerId);
}

/** Whether a command that was logged has a part still to come: a table's or the wallet's answer, or the rest of a draw. */
export function isCarryingOut(
  { openEntries, rebuysAsked, drawCommandId }: Tournament,
  commandId: string,
): boolean {
  const isIts = (asked: { commandId: string }): boolean => asked.commandId === commandId;
  return drawCommandId === commandId || openEntries.some(isIts) || rebuysAsked.some(isIts);
}

export function unseatedIn({ playersLeft, floor }: Tournament): number {
  return playersLeft - floor.seated;
}

/** Checks the totals of players and chips. It runs on every commit, so seats are checked only as they are taken. */
export function assertSound(tournament: TournamentState): void {
  if (!tournament) return;
  const { id, floor, playersLeft, players, entries, escrow, bountyEscrow, status, refundsOwed } = tournament;
  if (floor.seated > playersLeft || playersLeft > players || players > entries)
    throw new Error(`Tournament ${id} has lost count of its players.`);
  const isSettled = status === 'finished' || (status === 'cancelled' && refundsOwed === 0);
  if (escrow < 0 || (isSettled && escrow > 0)) throw new Error(`Tournament ${id} has ${escrow} in its pool.`);
  if (bountyEscrow < 0 || (isSettled && bountyEscrow > 0))
    throw new Error(`Tournament ${id} holds ${bountyEscrow} for bounties.`);
}
