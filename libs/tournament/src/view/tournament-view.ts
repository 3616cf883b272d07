import type {
  GameType,
  HandForHand,
  Level,
  Limit,
  TournamentClock,
  TournamentSummary,
  TournamentView,
} from '@cardroom/contracts/api';
import { Halt, type Settings } from '@cardroom/contracts/seating';
import { gamesIn } from '../settings.js';
import { clockShownAt, remainingMsAt } from '../clock.js';
import { bountyPriceOf } from '../club/bounties.js';
import { whyNoTalks } from '../club/deals.js';
import { totalChipsOf } from '../club/prices.js';
import { addOnIndex, isAddOnOpen, isRebuyOpen } from '../club/purchase-times.js';
import { overlayOf, paidPlacesOf, prizePoolOf, prizesOf } from '../field/prizes.js';
import { mayHaveBubble, progressOf } from '../hand-for-hand.js';
import { levelAt, levelsBegun } from '../levels.js';
import type { Now } from '../online/uptime.js';
import { entrantIn } from '../state/field.js';
import { type Clock, isOver, isRegistrationOpen, type Tournament, unseatedIn } from '../state/tournament.js';
import { dealView, talksView } from './deal-views.js';
import { areTablesClosed, balanceSummaryOf, breakableTableIdOf } from './table-views.js';

const TOP_PRIZES = 10;

const HALTS: Partial<Record<Halt, TournamentClock['haltedBy']>> = {
  [Halt.OUTAGE]: 'outage',
  [Halt.MAINTENANCE]: 'maintenance',
  [Halt.TABLES_TOO_SHORT]: 'tables_too_short',
};

function levelView({ levels }: Settings, index: number): Level {
  const {
    seconds,
    isBreak = false,
    smallBlind = 0,
    bigBlind = 0,
    ante,
    bigBlindAnte = false,
  } = levelAt(levels, index);
  const number = isBreak ? null : levelsBegun(levels, index);
  return { number, isBreak, seconds, smallBlind, bigBlind, ante: ante ?? null, bigBlindAnte };
}

function clockStatus(tournament: Tournament, { runningSince }: Clock): TournamentClock['status'] {
  if (isOver(tournament)) return 'stopped';
  if (tournament.startedAt === null) return 'not_started';
  return runningSince === null ? 'paused' : 'running';
}

function clockView(tournament: Tournament, now: Now): TournamentClock {
  const { settings } = tournament;
  const clock = clockShownAt(tournament, now);
  const { levelIndex, runningSince, halt } = clock;
  const later = settings.levels.slice(levelIndex + 1);
  const nextBreak = later.findIndex(({ isBreak }) => isBreak);
  return {
    status: clockStatus(tournament, clock),
    isPausedByDirector: clock.isPaused,
    resumesAt: clock.resumesAt,
    haltedBy: halt === null || isOver(tournament) ? null : (HALTS[halt] ?? null),
    levelIndex,
    level: levelView(settings, levelIndex),
    nextLevel: later.length > 0 ? levelView(settings, levelIndex + 1) : null,
    endsAt: runningSince === null ? null : runningSince + clock.remainingMs,
    remainingMs: remainingMsAt(clock, now.nowMs),
    nextBreakInMs:
      nextBreak === -1 ? null : later.slice(0, nextBreak).reduce((ms, { seconds }) => ms + seconds * 1000, 0),
  };
}

function roundView(tournament: Tournament): HandForHand | null {
  if (tournament.round === 0) return null;
  const { completed, playing } = progressOf(tournament);
  return {
    currentHandNumber: tournament.round,
    completedTables: completed,
    totalTables: completed + playing,
  };
}

function poolView(
  tournament: Tournament,
): Pick<TournamentSummary, 'prizePool' | 'overlay' | 'bountyPool' | 'paidPlaces'> {
  if (tournament.status === 'cancelled') return { prizePool: 0, overlay: 0, bountyPool: 0, paidPlaces: 0 };
  return {
    prizePool: prizePoolOf(tournament),
    overlay: overlayOf(tournament),
    bountyPool: tournament.entries * bountyPriceOf(tournament.settings),
    paidPlaces: paidPlacesOf(tournament),
  };
}

export function summaryOf(tournament: Tournament, version: number): TournamentSummary {
  const { id, settings, status, createdAt, startedAt, players, entries, playersLeft, winnerId } = tournament;
  const { name, seatCount, buyIn, fee, startingStack, minPlayers, maxPlayers, fillsWithBots } = settings;
  return {
    id,
    version,
    name,
    mode: settings.isOnline ? 'online' : 'live',
    format: settings.isSitAndGo ? 'sit_and_go' : 'scheduled',
    status,
    cancelReason: tournament.cancelReason,
    gameType: settings.gameType as GameType,
    limit: (settings.limit as Limit | undefined) ?? null,
    ...gamesIn(settings),
    preset: (settings.mix?.preset as TournamentSummary['preset'] | undefined) ?? null,
    dealersChoice: settings.mix?.dealersChoice ?? false,
    seatCount,
    buyIn,
    fee,
    rebuy: settings.rebuy ?? null,
    addOn: settings.addOn ?? null,
    bounty: settings.bounty ?? null,
    guarantee: settings.guarantee ?? 0,
    isPrivate: settings.hostId !== undefined,
    hostId: settings.hostId ?? null,
    seasonId: settings.seasonId ?? null,
    startingStack,
    minPlayers,
    maxPlayers,
    fillsWithBots,
    createdAt,
    startsAt: settings.startsAt ?? null,
    startedAt,
    isRegistrationOpen: isRegistrationOpen(tournament),
    players,
    entries,
    playersLeft,
    rebuys: tournament.rebuys,
    addOns: tournament.addOns,
    ...poolView(tournament),
    winner: winnerId === null ? null : { id: winnerId, name: entrantIn(tournament.field, winnerId).name },
  };
}

export function prizesShownOf(tournament: Tournament): readonly number[] {
  return tournament.status === 'cancelled' ? [] : prizesOf(tournament);
}

export function tournamentView(tournament: Tournament, version: number, now: Now): TournamentView {
  const { settings, floor, status, players, playersLeft, deal } = tournament;
  const isOn = !isOver(tournament);
  const { isBalanced, needsMoves } = balanceSummaryOf(tournament);
  const isUnderWay = isOn && (status === 'running' || playersLeft < players);
  const totalChips = totalChipsOf(tournament);
  return {
    ...summaryOf(tournament, version),
    levels: settings.levels.map((_, index) => levelView(settings, index)),
    payouts: settings.payouts.length > 0 ? [...settings.payouts] : null,
    lateRegistrationLevels: settings.lateRegistrationLevels ?? null,
    reEntries: settings.reEntries,
    autoBalance: settings.autoBalance,
    clock: clockView(tournament, now),
    handForHand: tournament.round > 0,
    round: roundView(tournament),
    tableCount: areTablesClosed(tournament) ? 0 : floor.tableCount,
    unseatedPlayers: unseatedIn(tournament),
    isFinalTable: isUnderWay && floor.tableCount === 1 && playersLeft > 1 && unseatedIn(tournament) === 0,
    isBalanced,
    needsMoves,
    breakableTableId: breakableTableIdOf(tournament),
    totalChips,
    averageStack: Math.floor(totalChips / Math.max(1, playersLeft)),
    topPrizes: prizesShownOf(tournament).slice(0, TOP_PRIZES),
    isRebuyOpen: isRebuyOpen(tournament),
    isAddOnOpen: isAddOnOpen(tournament),
    addOnLevelIndex: settings.addOn ? addOnIndex(settings) : null,
    mayHaveBubble: mayHaveBubble(tournament),
    mayDeal: !tournament.talks && !whyNoTalks(tournament),
    talks: talksView(tournament),
    deal: deal && dealView(tournament, deal),
  };
}
