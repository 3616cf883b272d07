import { refuse, type Refused } from '@cardroom/contracts';
import {
  type AdminLook,
  type ChangeSettings,
  type Control,
  LeaveReason,
  type Open,
  type RemovePlayer,
  type Settings,
  TableStatus,
  type UnbarPlayer,
} from '@cardroom/contracts/table';
import { TABLE_CLOSED } from './buy-ins.js';
import { invalid } from './invalid-settings.js';
import { foldOutOfTurn, unseat, withdrawBuyIn } from './leaving.js';
import { NOT_SEATED } from './not-seated.js';
import { withRakeSetter } from './rake-setting.js';
import type { Ruling } from './ruling.js';
import { areSame, changedWhileOpen, settingsFor } from './settings.js';
import { extendAbsences } from './sitting-out.js';
import { isShut, playing, runningHand, seatOf, type TableState } from './state.js';

const BARRED_MAX = 200;
export const NOBODY: Control = { playerId: '', isAdmin: false };

function isStaff({ isAdmin, isFloor }: Control): boolean {
  return isAdmin || isFloor === true;
}

/** A public table belongs to its players, so whoever opened it gives up control when another person sits down. */
function mayControl(table: TableState, by: Control): boolean {
  if (isStaff(by)) return true;
  if (by.playerId !== table.hostId) return false;
  const others = [...table.seats, ...table.buyIns].filter(
    (other) => other.playerId !== by.playerId && !other.isBot,
  );
  return table.settings.isPrivate || others.length === 0;
}

export function whyNotControl(table: TableState, by: Control, staff = 'staff'): Refused | undefined {
  if (mayControl(table, by)) return isShut(table) ? TABLE_CLOSED : undefined;
  return by.playerId === table.hostId
    ? refuse('FORBIDDEN', `Once others sit at a public table, only ${staff} may do that.`)
    : refuse('FORBIDDEN', `Only the table's host or ${staff} may do that.`);
}

function whyNotStakes({ bigBlind }: Settings): Refused | undefined {
  return bigBlind < 1 ? invalid('bigBlind', 'The big blind must be at least 1.') : undefined;
}

export function open(ruling: Ruling, command: Open): Refused | undefined {
  if (ruling.table.status !== TableStatus.UNSPECIFIED) return undefined;
  const asked = settingsFor(command);
  const settings = asked.ok
    ? withRakeSetter(ruling.table.settings, asked.value, command.isAdmin === true)
    : asked;
  if (!settings.ok) return settings;
  ruling.log({ $case: 'tableOpened', value: { hostId: command.hostId, settings: settings.value } });
  return whyNotStakes(settings.value);
}

/** Pauses, resumes, or starts to close. A hand that is being played goes on to its end. */
export function setStatus(ruling: Ruling, status: TableStatus, by: Control): Refused | undefined {
  const { table } = ruling;
  if (status === TableStatus.CLOSING && isShut(table) && mayControl(table, by)) return undefined;
  const refusal = whyNotControl(table, by);
  if (refusal) return refusal;
  if (status === TableStatus.OPEN && table.isPausedByAdmin && !isStaff(by))
    return refuse('FORBIDDEN', 'Staff paused this table, and only staff may resume it.');
  const takesPauseOver =
    status === TableStatus.PAUSED && by.playerId !== table.hostId && !table.isPausedByAdmin;
  if (status === table.status && !takesPauseOver) return undefined;
  ruling.log({ $case: 'statusChanged', value: { status, byPlayerId: by.playerId } });
  if (status === TableStatus.OPEN) extendAbsences(ruling);
  return undefined;
}

/** Applies new settings now if no hand is in play, and otherwise when the hand ends. */
export function adoptSettings(ruling: Ruling, settings: Settings, byPlayerId: string): void {
  const { table } = ruling;
  if (areSame(settings, table.nextSettings ?? table.settings)) return;
  if (runningHand(table)) ruling.log({ $case: 'settingsScheduled', value: { settings, byPlayerId } });
  else applySettings(ruling, settings, byPlayerId);
}

export function applySettings(ruling: Ruling, settings: Settings, byPlayerId: string): void {
  const isRenamed = settings.name !== ruling.table.settings.name;
  ruling.log({ $case: 'settingsChanged', value: { settings, byPlayerId, ...(isRenamed && { isRenamed }) } });
  if (ruling.table.isBombPotCalled && settings.bombPot === undefined)
    ruling.log({ $case: 'bombPotCalled', value: { isCalled: false, byPlayerId } });
}

export function changeSettings(
  ruling: Ruling,
  { by = NOBODY, change = {} }: ChangeSettings,
): Refused | undefined {
  const { table } = ruling;
  const before = table.nextSettings ?? table.settings;
  // The stakes and the rake are money, so here the floor has only the rights of any player.
  const asked =
    whyNotControl(table, { ...by, isFloor: false }, 'an admin') ?? changedWhileOpen(before, change);
  const settings = asked.ok ? withRakeSetter(before, asked.value, by.isAdmin) : asked;
  if (!settings.ok) return settings;
  adoptSettings(ruling, settings.value, by.playerId);
  return whyNotStakes(settings.value);
}

export function removePlayer(
  ruling: Ruling,
  { by = NOBODY, playerId, bar }: RemovePlayer,
): Refused | undefined {
  const { table } = ruling;
  const refusal = whyNotControl(table, by);
  if (refusal) return refusal;
  if (bar && !table.barred.includes(playerId)) {
    if (table.barred.length >= BARRED_MAX) {
      return refuse('TOO_MANY_BARRED', `A table can bar up to ${BARRED_MAX} players.`, 'bar');
    }
    ruling.log({ $case: 'playerBarred', value: { playerId, byPlayerId: by.playerId } });
  }
  const seat = seatOf(table, playerId);
  if (seat === undefined) return withdrawBuyIn(ruling, playerId) || bar ? undefined : NOT_SEATED;
  // Nobody may win a pot by removing an opponent, so an opponent is not folded and plays the hand out first.
  const remover = seatOf(table, by.playerId);
  const isOpponent = remover !== undefined && remover !== seat && playing(table, remover)?.folded === false;
  if (!isOpponent) foldOutOfTurn(ruling, seat);
  unseat(ruling, seat, LeaveReason.REMOVED, by.playerId);
  return undefined;
}

export function unbarPlayer(ruling: Ruling, { by = NOBODY, playerId }: UnbarPlayer): Refused | undefined {
  const refusal = whyNotControl(ruling.table, by);
  if (refusal) return refusal;
  if (ruling.table.barredByStaff.includes(playerId) && !isStaff(by))
    return refuse('FORBIDDEN', 'Staff barred this player, and only staff may let them back.');
  if (ruling.table.barred.includes(playerId))
    ruling.log({ $case: 'playerUnbarred', value: { playerId, byPlayerId: by.playerId } });
  return undefined;
}

export function adminLook(ruling: Ruling, { by = NOBODY, handNumber }: AdminLook): Refused | undefined {
  const { table } = ruling;
  // A look at a hand shows its hole cards.
  const mayLook = handNumber === undefined ? isStaff(by) : by.isAdmin;
  if (!mayLook) return refuse('FORBIDDEN', 'Only an admin may do that.');
  if (handNumber !== undefined) {
    if (handNumber < 1 || handNumber > (table.hand?.number ?? 0)) {
      return refuse('HAND_NOT_FOUND', `This table has dealt no hand ${handNumber}.`, 'handNumber');
    }
    if (handNumber === runningHand(table)?.number) {
      return refuse('HAND_NOT_FINISHED', 'A hand can be inspected once it is over.', 'handNumber');
    }
  }
  ruling.log({ $case: 'adminLooked', value: { adminId: by.playerId, handNumber } });
  return undefined;
}
