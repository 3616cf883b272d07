import {
  type GameType,
  type HandForHand,
  type Level,
  MIX_PRESETS,
  type Standing,
  type TournamentClock,
  type TournamentSummary,
} from '@cardroom/client';
import { chips, counted, shortChips } from '../chips/amounts.js';
import { GAME_NAMES, hasBlinds, isStud, LIMIT_NAMES, pair } from '../games/game-words.js';
import { type Mix, mixName, type PresetName } from '../games/mixes.js';

type Game = Pick<TournamentSummary, 'gameType' | 'limit'>;

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function ordinal(place: number): string {
  return chips(place) + (SUFFIXES[ORDINALS.select(place)] ?? 'th');
}

/** "4:05" or "1:04:05". A part of a second counts as one, so that 0:00 means over. */
export function clockWords(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (count: number): string => String(count).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export function remainingMs(clock: TournamentClock, now: number): number {
  return clock.endsAt === null ? clock.remainingMs : Math.max(0, clock.endsAt - now);
}

const HALTS: Record<NonNullable<TournamentClock['haltedBy']>, string> = {
  outage: 'by an outage',
  maintenance: 'for maintenance',
  tables_too_short: 'until players are moved',
};

/** Why the clock stands still; null while it runs, before a start that is not overdue, and after the end. */
export function haltWords({ status, haltedBy }: TournamentClock): string | null {
  if (haltedBy) return `${status === 'not_started' ? 'Postponed' : 'Stopped'} ${HALTS[haltedBy]}`;
  return status === 'paused' ? 'Paused' : null;
}

export function levelName({ number }: Level): string {
  return number === null ? 'Break' : `Level ${number}`;
}

export function blindsName(gameType: GameType): string {
  if (hasBlinds(gameType)) return 'Blinds';
  return isStud(gameType) ? 'Bets' : 'Button blind';
}

export function blindsWords(
  { gameType }: Game,
  { smallBlind, bigBlind }: Pick<Level, 'smallBlind' | 'bigBlind'>,
): string {
  if (hasBlinds(gameType)) return pair(smallBlind, bigBlind);
  return isStud(gameType) ? pair(bigBlind, 2 * bigBlind) : shortChips(bigBlind);
}

export function anteWords({ ante, bigBlindAnte }: Level): string {
  return ante ? `${bigBlindAnte ? 'big blind ante' : 'ante'} ${shortChips(ante, 100_000)}` : '';
}

export function levelWords(game: Game, level: Level): string {
  if (level.isBreak) return `${clockWords(level.seconds * 1000)} break`;
  return [blindsWords(game, level), anteWords(level)].filter(Boolean).join(', ');
}

/** A mix goes by its own name where its list or its preset is known. */
export function gameWords(game: Game & Partial<Mix> & { preset?: PresetName | null }): string {
  const { gameType, limit, preset, variants = preset ? MIX_PRESETS[preset].variants : [] } = game;
  const name =
    gameType === 'MIXED_GAME' && mixName({ ...(preset && MIX_PRESETS[preset]), ...game, variants });
  if (name && name !== GAME_NAMES.MIXED_GAME) return name;
  return limit ? `${LIMIT_NAMES[limit]} ${GAME_NAMES[gameType]}` : GAME_NAMES[gameType];
}

export function kindWords({ mode, format }: Pick<TournamentSummary, 'mode' | 'format'>): string {
  if (mode === 'live') return 'Live';
  return format === 'sit_and_go' ? 'Sit-and-go' : 'Online';
}

/** All that one entry takes from a wallet. */
export function entryCost({ buyIn, bounty, fee }: TournamentSummary): number {
  return buyIn + (bounty?.amount ?? 0) + fee;
}

/** The buy-in, the bounty and the fee, in that order. */
export function costWords({ buyIn, bounty, fee }: TournamentSummary): string {
  const extras = [bounty?.amount ?? 0, fee].filter((amount) => amount > 0);
  if (buyIn === 0 && extras.length === 0) return 'Free';
  return [buyIn, ...extras].map((amount) => shortChips(amount)).join(' + ');
}

export function roundWords({ completedTables, totalTables }: HandForHand): string {
  return `${completedTables} of ${totalTables} complete`;
}

export function seatWords({ tableName, seat }: Pick<Standing, 'tableName' | 'seat'>): string {
  return tableName === null || seat === null ? 'No seat yet' : `${tableName}, seat ${seat}`;
}

export function whereWords(
  player: Pick<Standing, 'status' | 'tableName' | 'seat' | 'place' | 'isTied'>,
): string {
  if (player.status === 'moving') return 'Changing tables';
  if (player.status === 'rebuying') return 'Out of chips, and may rebuy';
  if (player.status === 'withdrawn') return 'Withdrawn';
  if (player.status !== 'finished') return seatWords(player);
  if (player.place === 1) return 'Winner';
  return player.place === null ? 'Out' : `Out in ${ordinal(player.place)}${player.isTied ? ', tied' : ''}`;
}

/** To the player, once they are out or have won. */
export function finishWords({ place, isTied, prize, bountiesWon }: Standing): string {
  if (place === null) return 'You are out. Your place is settled when this round ends.';
  const placed = place === 1 ? 'won the tournament' : `${isTied ? 'tied for' : 'finished'} ${ordinal(place)}`;
  const takings = [
    prize > 0 && counted(prize, 'chip'),
    bountiesWon > 0 && `${chips(bountiesWon)} in bounties`,
  ].filter(Boolean);
  return takings.length > 0 ? `You ${placed}, and take ${takings.join(', plus ')}.` : `You ${placed}.`;
}
