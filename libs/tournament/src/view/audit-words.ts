import { counted } from '@cardroom/contracts';
import {
  ClockCause,
  type ClockChanged,
  type Deal,
  Halt,
  type PlayerChanged,
  Purchase,
  type Seating,
  type Settings,
  type TableChanged,
  type TablePlan,
} from '@cardroom/contracts/seating';
import { moveOf } from '../floor/suggestions.js';
import { levelsBegun } from '../levels.js';
import type { EventBody } from '../state/evolve.js';
import { entrantIn, NOWHERE } from '../state/field.js';
import { planAt, tableIn } from '../state/floor.js';
import type { Tournament } from '../state/tournament.js';
import { listed } from './listed.js';
import { settingsWords } from './settings-words.js';

/**
 * Internal steps with the tables and the wallet. The audit trail leaves them out, since other entries give their
 * outcome.
 */
const NOT_AUDITED = [
  'entryRequested',
  'drawBegun',
  'tablesOrdered',
  'directionsDelivered',
  'tableHeard',
  'buttonsSeen',
  'playerReleased',
  'playersArrived',
  'rebuyAsked',
  'rebuyChecked',
  'topUpsAdded',
  'stacksCounted',
] as const;

type AuditedEvent = Exclude<EventBody, { $case: (typeof NOT_AUDITED)[number] }>;

export function isAuditedKind(event: EventBody): event is AuditedEvent {
  return !NOT_AUDITED.some((name) => name === event.$case);
}

/** How things stood just before an event. */
interface AuditContext {
  readonly version: number;
  readonly settings: Settings;
}

function haltWords(halt: Halt): string {
  if (halt === Halt.TABLES_TOO_SHORT) return 'no table had two players';
  return halt === Halt.MAINTENANCE ? 'the room was in maintenance' : 'the room had an outage';
}

function clockWords({ levels }: Settings, { cause, levelIndex, remainingMs, halt }: ClockChanged): string {
  const seconds = Math.ceil(remainingMs / 1000);
  const left = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')} left`;
  if (cause === ClockCause.PAUSED) return `The clock was paused with ${left}.`;
  if (cause === ClockCause.RESUMED) return `The clock was resumed with ${left}.`;
  if (cause === ClockCause.DEALING)
    return halt ? `Play stopped with ${left}, as ${haltWords(halt)}.` : `Play could go on, with ${left}.`;
  const step = levels[levelIndex]?.isBreak ? 'a break' : `level ${levelsBegun(levels, levelIndex)}`;
  return cause === ClockCause.SET
    ? `The clock was set to ${step}, with ${left}.`
    : `The clock reached ${step}.`;
}

function changeWords(
  name: string,
  { name: newName, formerName, chips, isLocked, accountId }: PlayerChanged,
): string {
  const changes = [
    newName !== undefined && `${formerName ?? name} was renamed ${newName}.`,
    chips !== undefined && `${name} was counted at ${counted(chips, 'chip')}.`,
    isLocked !== undefined && `${name} was ${isLocked ? 'locked to their seat' : 'unlocked'}.`,
    accountId !== undefined &&
      `${name} was ${accountId === '' ? 'unlinked from their account' : 'linked to a member'}.`,
  ];
  return changes.filter(Boolean).join(' ');
}

function tableWords(was: TablePlan, { name, seatCount }: TableChanged): string {
  const changes = [
    name !== was.name && `${was.name} was renamed ${name}.`,
    seatCount !== was.seatCount && `${name} went from ${was.seatCount} seats to ${seatCount}.`,
  ];
  return changes.filter(Boolean).join(' ') || `${name} was saved unchanged.`;
}

/** Levels and tables are named as they were then. A player's name is the present one, as a new name corrects the old. */
export function textOf(
  { field, floor }: Tournament,
  { $case, value }: AuditedEvent,
  { version, settings }: AuditContext,
): string {
  const player = (id: string): string => entrantIn(field, id).name;
  const table = (number: number): string => planAt(tableIn(floor, number), version).name;
  const to = (move: Seating): string => `${table(move.table)}, seat ${move.seat}`;
  const way = (move: Seating): string =>
    `from ${table(move.fromTable)}, seat ${move.fromSeat} to ${to(move)}`;
  const sent = (moves: readonly Seating[]): string =>
    listed(moves, (move) => `${player(move.playerId)} to ${to(move)}`, '; ');
  const shares = (deal: Deal | undefined): string =>
    listed(deal?.shares ?? [], ({ playerId, amount }) => `${player(playerId)} ${amount}`) +
    (deal?.forWinner ? `, and ${deal.forWinner} for the winner` : '');
  switch ($case) {
    case 'created':
      return 'The tournament was created.';
    case 'settingsChanged':
      return settingsWords(settings, value);
    case 'started':
      return 'The tournament started.';
    case 'startPostponed':
      return `The start was postponed, as ${haltWords(value.halt)}.`;
    case 'registrationClosed':
      return 'Registration closed.';
    case 'finished':
      return `${player(value.winnerId)} won.`;
    case 'reopened':
      return 'The tournament was reopened.';
    case 'cancelled':
      if (value.afterLoss) return 'The tournament was cancelled after a loss of data.';
      return `The tournament was cancelled${value.hadTooFewPlayers ? ' for too few players' : ''}.`;
    case 'sequelOpened':
      return 'The next sit-and-go was opened.';
    case 'clockChanged':
      return clockWords(settings, value);
    case 'entryAccepted':
      return `${value.name} entered.`;
    case 'entryRefused':
      return `The wallet refused a payment (${value.refusal?.code ?? ''}).`;
    case 'entryRefunded':
      return `${value.request ? 'A payment that came too late' : player(value.playerId)} was refunded ${value.buyIn + value.fee + (value.bounty ?? 0)}.`;
    case 'prizePaid':
      return `${player(value.playerId)} was awarded ${value.amount} ${value.place > 0 ? `for place ${value.place}` : 'by the deal'}.`;
    case 'bountyPaid':
      return `${player(value.playerId)} was paid ${value.amount} ${value.playerId === value.forPlayerId ? 'as their own bounty' : `of the bounty on ${player(value.forPlayerId)}`}.`;
    case 'overlayPaid':
      return `The house added ${value.amount} to meet the guarantee.`;
    case 'chipsBought':
      return `${player(value.playerId)} ${value.purchase === Purchase.REBUY ? 'rebought' : 'took the add-on'}.`;
    case 'purchaseUndone':
      return `${value.purchase === Purchase.REBUY ? 'A rebuy' : 'The add-on'} of ${player(value.playerId)} was taken back.`;
    case 'reEntryUndone':
      return `The re-entry of ${player(value.playerId)} was taken back.`;
    case 'knockoutCorrected':
      return value.by.length > 0
        ? `${player(value.playerId)} was knocked out by ${listed(value.by, player, ' and ')}.`
        : `The claim to the knockout of ${player(value.playerId)} was taken back.`;
    case 'ranOutOfChips':
      return `${listed(value.busts, ({ playerId }) => player(playerId))} ran out of chips at ${table(value.table)}.`;
    case 'offerEnded':
      return `${player(value.playerId)} did not rebuy.`;
    case 'offersRenewed':
      return 'The offers of a rebuy began again, as the room could deal again.';
    case 'purchasesClosed':
      return 'The time for buying chips ended.';
    case 'talksOpened':
      return 'Play paused for talks of a deal.';
    case 'dealProposed':
      return `A deal was proposed: ${shares(value.deal)}.`;
    case 'dealAccepted':
      return `${player(value.playerId)} said yes to the deal.`;
    case 'talksEnded':
      return 'The talks ended with no deal.';
    case 'dealMade':
      return `A deal was made: ${shares(value)}.`;
    case 'dealUndone':
      return 'The deal was taken back.';
    case 'playersEntered':
      return `Entered ${listed(value.players, ({ name }) => name)}.`;
    case 'playerReEntered':
      return `${player(value.playerId)} re-entered.`;
    case 'playerWithdrawn':
      return `${player(value.playerId)} withdrew.`;
    case 'playerChanged':
      return changeWords(player(value.playerId), value);
    case 'playersBusted': {
      const where = value.table === NOWHERE ? '' : ` at ${table(value.table)}`;
      const winners = [...new Set(value.busts.flatMap(({ by }) => by))];
      const to = winners.length > 0 ? `, knocked out by ${listed(winners, player, ' and ')}` : '';
      return `${listed(value.busts, ({ playerId }) => player(playerId))} went out${where}${to}.`;
    }
    case 'stacksGiven':
      return `${listed(value.busts, ({ playerId, startingStack = 0 }) => `${player(playerId)} began the hand with ${startingStack}`, '; ')}.`;
    case 'playersPlaced':
      return `${listed(value.playerIds, player)} ${value.playerIds.length > 1 ? 'tied for' : 'took'} the next place.`;
    case 'bustUndone':
      return `The bust of ${player(value.playerId)} was taken back.`;
    case 'tablesAdded':
      return `Added ${listed(value.tables, ({ name, seatCount }) => `${name} (${seatCount} seats)`)}.`;
    case 'tableChanged':
      return tableWords(planAt(tableIn(floor, value.table), version), value);
    case 'tableRemoved':
      return `${table(value.table)} was removed.`;
    case 'tableBroken':
      return `${table(value.table)} was broken${value.moves.length > 0 ? `: ${sent(value.moves)}` : ''}.`;
    case 'buttonMoved':
      return `The button at ${table(value.table)} went to seat ${value.seat}.`;
    case 'seatsDrawn':
      return `Seats were drawn for ${value.seatings.length} ${value.seatings.length === 1 ? 'player' : 'players'}.`;
    case 'playerSeated':
      return `${player(value.playerId)} was seated at ${to(value)}.`;
    case 'playerMoved':
      return `${player(value.playerId)} was moved ${way(value)}.`;
    case 'seatsSwapped':
      return `Seats were swapped: ${sent(value.moves)}.`;
    case 'blueprintSaved':
      return `The tables were saved as the blueprint ${value.name}.`;
    case 'movesSuggested':
      return `Suggested moving ${sent(value.suggestions.map(moveOf))}.`;
    case 'suggestionAccepted':
      return 'A suggested move was accepted.';
    case 'suggestionCancelled':
      return 'A suggested move was cancelled.';
    case 'suggestionsExpired':
      return `${value.numbers.length > 1 ? `${value.numbers.length} suggested moves` : 'A suggested move'} went out of date.`;
    case 'roundBegun':
      return value.round === 1 ? 'Hand-for-hand began.' : `Hand ${value.round} of hand-for-hand began.`;
    case 'handCompleted':
      return `${table(value.table)} completed hand ${value.round}.`;
    case 'handForHandEnded':
      return 'Hand-for-hand ended.';
  }
}
