import type { Outcome, Refused } from '@cardroom/contracts';
import type { TournamentView } from '@cardroom/contracts/api';
import type { Change, Create, Settings } from '@cardroom/contracts/seating';
import { TOURNAMENT_DEFAULTS } from '@cardroom/contracts/tournament-defaults';
import type { Settings as TableSettings, TableSetup } from '@cardroom/contracts/table';
import { publicGames, tournamentSettingsFor } from '@cardroom/poker';
import { clubTermsFor, whyNotClubTerms, withAddOnBreak } from './club/terms.js';
import { checkedLevels, invalid, type Pace, standardLevels } from './levels.js';
import { SEATS_MAX } from './state/floor.js';

export const PLAYERS_MAX = 20_000;
export const TABLES_MAX = 2500;
const LIVE_SEATS_MIN = 6;
const SEATS_DEFAULT = 9;
const SIT_AND_GO_PLAYERS = 6;
const LIVE_RE_ENTRIES = 100;

const PACES = {
  live: { ...TOURNAMENT_DEFAULTS.live, rest: { everySeconds: 7200, seconds: 600 } },
  scheduled: { ...TOURNAMENT_DEFAULTS.scheduled, rest: { everySeconds: 3600, seconds: 300 } },
  sitAndGo: TOURNAMENT_DEFAULTS.sit_and_go,
} satisfies Record<string, Pace>;

type Game = Omit<TableSetup, 'name' | 'seatCount'>;

export function setupOf(game: Game, name: string, seatCount: number): TableSetup {
  const { gameType, limit, variants, mix, handsPerVariant, actionSeconds, nextHandMs } = game;
  return { name, gameType, limit, variants, mix, handsPerVariant, seatCount, actionSeconds, nextHandMs };
}

/** Asks the poker table's own rules whether this game can be dealt with this many seats. */
function tableFor(game: Game, seatCount: number): Outcome<TableSettings> {
  const blinds = { smallBlind: 1, bigBlind: 2, bigBlindAnte: false };
  return tournamentSettingsFor('any', setupOf(game, 'Any', seatCount), blinds);
}

function whyNotDealt(game: Game, seatCount: number): Refused | undefined {
  const table = tableFor(game, seatCount);
  return table.ok ? undefined : table;
}

/** What a tournament's tables deal, in order, with a preset and the defaults spelled out. */
export function gamesIn(settings: Settings): Pick<TournamentView, 'variants' | 'limits'> {
  const table = tableFor(settings, 2);
  if (!table.ok) throw new Error(`A tournament's game cannot be dealt. ${table.refusal.message}`);
  return publicGames(table.value);
}

function seatsMaxOf(game: Game): number {
  let seats = SEATS_MAX;
  while (seats > 2 && whyNotDealt(game, seats)) seats--;
  return seats;
}

export function whyNotSeatCounts(settings: Settings, seatCounts: readonly number[]): Refused | undefined {
  const [min, max] = [settings.isOnline ? 2 : LIVE_SEATS_MIN, seatsMaxOf(settings)];
  return seatCounts.every((seats) => seats >= min && seats <= max)
    ? undefined
    : invalid('seatCount', `A table in this tournament has ${min === max ? max : `${min} to ${max}`} seats.`);
}

function whyNotPayouts(payouts: readonly number[]): Refused | undefined {
  const total = payouts.reduce((sum, share) => sum + share, 0);
  if (payouts.length > 0 && Math.abs(total - 100) > 1e-6)
    return invalid('payouts', `The payouts add up to ${Number(total.toFixed(6))}, and must add up to 100.`);
  return payouts.some((share, at) => share > (payouts[at - 1] ?? share))
    ? invalid('payouts', 'List the payouts from first place down: no place may get more than the one above.')
    : undefined;
}

/** The settings with a change made to them, if the result makes sense. */
export function changed(settings: Settings, change: Change, nowMs: number): Outcome<Settings> {
  const { isOnline, isSitAndGo } = settings;
  const { name = settings.name, startsAt = settings.startsAt, autoBalance = settings.autoBalance } = change;
  if (isSitAndGo && startsAt !== undefined)
    return invalid('startsAt', 'A sit-and-go starts when it is full.');
  if (isOnline && startsAt !== settings.startsAt && (startsAt ?? nowMs) < nowMs)
    return invalid('startsAt', 'That time has passed. Choose a later one.');
  if (!isOnline && autoBalance) return invalid('autoBalance', 'A director confirms every live move.');
  if (isSitAndGo && !autoBalance) return invalid('autoBalance', 'A sit-and-go always balances itself.');
  const levels = checkedLevels(change.levels.length > 0 ? change.levels : settings.levels);
  if (!levels.ok) return levels;
  const payouts = change.payouts.length > 0 ? change.payouts : settings.payouts;
  const guarantee = change.guarantee === 0 ? undefined : (change.guarantee ?? settings.guarantee);
  const seasonId = change.seasonId === '' ? undefined : (change.seasonId ?? settings.seasonId);
  const value = {
    ...settings,
    name,
    startsAt,
    autoBalance,
    levels: levels.value,
    payouts,
    guarantee,
    seasonId,
  };
  return whyNotPayouts(payouts) ?? whyNotClubTerms(value) ?? { ok: true, value };
}

function withDefaults(create: Create, game: Game): Settings {
  const isOnline = create.mode === 'online';
  const isSitAndGo = create.format === 'sit_and_go';
  const sitAndGoPlayers = isSitAndGo
    ? (create.maxPlayers ?? create.seatCount ?? SIT_AND_GO_PLAYERS)
    : undefined;
  const seatCount =
    create.seatCount ?? Math.min(SEATS_DEFAULT, seatsMaxOf(game), sitAndGoPlayers ?? SEATS_MAX);
  const maxPlayers = sitAndGoPlayers ?? create.maxPlayers ?? Math.min(PLAYERS_MAX, TABLES_MAX * seatCount);
  const pace = PACES[isSitAndGo ? 'sitAndGo' : isOnline ? 'scheduled' : 'live'];
  const { levelSeconds = pace.levelSeconds, startingStack = pace.startingStack } = create;
  return {
    ...game,
    name: '',
    isOnline,
    isSitAndGo,
    seatCount,
    buyIn: create.buyIn ?? 0,
    fee: create.fee ?? 0,
    startingStack,
    minPlayers: create.minPlayers ?? 2,
    maxPlayers,
    levels: standardLevels(startingStack, maxPlayers, { ...pace, levelSeconds }),
    payouts: [],
    lateRegistrationLevels: create.lateRegistrationLevels ?? (isOnline ? 0 : undefined),
    reEntries: create.reEntries ?? (isOnline ? 0 : LIVE_RE_ENTRIES),
    autoBalance: isOnline,
    repeats: create.repeats ?? false,
    fillsWithBots: create.fillsWithBots ?? false,
  };
}

function disagreement(settings: Settings): Refused | undefined {
  const { isOnline, isSitAndGo, minPlayers, maxPlayers, seatCount } = settings;
  if (isSitAndGo && !isOnline) return invalid('format', 'Only an online tournament can be a sit-and-go.');
  const stray = (['repeats', 'fillsWithBots'] as const).find((field) => settings[field] && !isSitAndGo);
  if (stray) return invalid(stray, `Only a sit-and-go takes ${stray}.`);
  if (minPlayers > maxPlayers) return invalid('minPlayers', `minPlayers can be at most ${maxPlayers}.`);
  const fieldMax = TABLES_MAX * seatCount;
  return maxPlayers > fieldMax
    ? invalid('maxPlayers', `At ${seatCount} seats a table, the most is ${fieldMax} players.`)
    : undefined;
}

/** A new tournament's settings, with the defaults filled in. */
export function settingsFor(create: Create, nowMs: number, creatorId?: string): Outcome<Settings> {
  const {
    gameType = 'TEXAS_HOLDEM',
    limit,
    variants,
    mix,
    handsPerVariant,
    actionSeconds,
    nextHandMs,
  } = create;
  const game = { gameType, limit, variants, mix, handsPerVariant, actionSeconds, nextHandMs };
  if (!create.change?.name) return invalid('name', 'A tournament needs a name.');
  const standard = { ...withDefaults(create, game), ...clubTermsFor(create, creatorId) };
  const settings = { ...standard, levels: withAddOnBreak(standard) };
  return (
    whyNotDealt(game, 2) ??
    whyNotSeatCounts(settings, [settings.seatCount]) ??
    disagreement(settings) ??
    changed(settings, create.change, nowMs)
  );
}

/** The next sit-and-go of a series. */
export function sequelOf(settings: Settings, id: string): Create {
  const { name, levels, payouts, seasonId } = settings;
  return {
    ...settings,
    id,
    mode: 'online',
    format: 'sit_and_go',
    change: { name, levels, payouts, seasonId },
  };
}
