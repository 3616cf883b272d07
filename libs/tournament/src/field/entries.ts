import { refuse, type Refused } from '@cardroom/contracts';
import type { ChangePlayer, Newcomer } from '@cardroom/contracts/seating';
import { paidBy, refundOf } from '../club/prices.js';
import { ALREADY_STARTED } from '../lifecycle.js';
import { entrantNamed, playerNamed, whyNotAfterDeal, whyOver } from '../lookups.js';
import type { Ruling } from '../ruling.js';
import { PLAYERS_MAX } from '../settings.js';
import { type Entrant, entrantsWhere, findEntrant } from '../state/field.js';
import { isOver, isRegistrationOpen, type Tournament } from '../state/tournament.js';

export const REGISTRATION_CLOSED = refuse('REGISTRATION_CLOSED', 'Registration has closed.');

export function whyNoRoomFor(tournament: Tournament, newcomers: number): Refused | undefined {
  const { settings, players, withdrawn } = tournament;
  if (!isRegistrationOpen(tournament)) return REGISTRATION_CLOSED;
  // Those who withdrew stay on record for the audit trail, so they need a bound too.
  const room = Math.min(settings.maxPlayers, 2 * PLAYERS_MAX - withdrawn) - players;
  if (newcomers <= room) return undefined;
  return refuse(
    'TOURNAMENT_FULL',
    `The tournament takes ${settings.maxPlayers} players, and has no room for that.`,
  );
}

export function whyNotReEnter(
  tournament: Tournament,
  { name, status, entries }: Entrant,
): Refused | undefined {
  const { reEntries } = tournament.settings;
  if (status !== 'out') return refuse('PLAYER_NOT_OUT', `${name} is not out.`);
  if (!isRegistrationOpen(tournament)) return REGISTRATION_CLOSED;
  return entries > reEntries
    ? refuse('NO_RE_ENTRIES', `${name} has no re-entry left; the limit is ${reEntries}.`)
    : undefined;
}

function whyNotLinked({ field }: Tournament, accountId: string | undefined): Refused | undefined {
  if (!accountId) return undefined;
  const [linked] = entrantsWhere(field, (entrant) => entrant.accountId === accountId);
  return (
    linked && refuse('ALREADY_REGISTERED', `That member is entered already, as ${linked.name}.`, 'accountId')
  );
}

export function enterPlayers(ruling: Ruling, players: readonly Newcomer[]): Refused | undefined {
  const { tournament } = ruling;
  const ids = new Set(players.map(({ id }) => id));
  if (ids.size < players.length || players.some(({ id }) => findEntrant(tournament.field, id)))
    return refuse('ALREADY_REGISTERED', 'Those players have been entered already.');
  const refusal =
    whyNoRoomFor(tournament, players.length) ??
    players.map(({ accountId }) => whyNotLinked(tournament, accountId)).find(Boolean);
  if (!refusal) ruling.log({ $case: 'playersEntered', value: { players } });
  return refusal;
}

export function reEnter(ruling: Ruling, playerId: string): Refused | undefined {
  const entrant = entrantNamed(ruling.tournament, playerId);
  const refusal = entrant.ok ? whyNotReEnter(ruling.tournament, entrant.value) : entrant;
  if (!refusal) ruling.log({ $case: 'playerReEntered', value: { playerId } });
  return refusal;
}

export function withdraw(ruling: Ruling, playerId: string): Refused | undefined {
  const { settings, status, playersLeft, players } = ruling.tournament;
  const { isOnline } = settings;
  const player = playerNamed(ruling.tournament, playerId);
  if (!player.ok) return player;
  if (isOnline && status !== 'registering') return ALREADY_STARTED;
  const { name, entries, knockouts } = player.value;
  if (entries > 1)
    return refuse('HAS_PLAYED', `${name} has re-entered. Take that back first, or record a bust.`);
  if (knockouts > 0 || (playersLeft === 1 && players > 1))
    return refuse('HAS_PLAYED', `${name} has played, so record a bust instead.`);
  const refusal = whyNotAfterDeal(ruling.tournament);
  if (refusal) return refusal;
  if (isOnline && paidBy(settings, player.value) > 0)
    ruling.log({ $case: 'entryRefunded', value: refundOf(settings, player.value) });
  ruling.log({ $case: 'playerWithdrawn', value: { playerId } });
  return undefined;
}

export function accountOf({ settings }: Tournament, { id, accountId }: Entrant): string | null {
  return settings.isOnline ? id : accountId;
}

export function changePlayer(ruling: Ruling, change: ChangePlayer): Refused | undefined {
  const { tournament } = ruling;
  const { playerId, name, chipCount, isLocked, accountId } = change;
  const entrant = entrantNamed(tournament, playerId);
  if (!entrant.ok) return entrant;
  const was = entrant.value;
  const changes = {
    ...(name !== undefined && name !== was.name && { name, formerName: was.name }),
    ...(chipCount !== undefined && chipCount !== was.chips && { chips: chipCount }),
    ...(isLocked !== undefined && isLocked !== was.isLocked && { isLocked }),
    ...(accountId !== undefined && accountId !== (accountOf(tournament, was) ?? '') && { accountId }),
  };
  const counted =
    changes.name !== undefined
      ? 'name'
      : changes.chips !== undefined
        ? 'chipCount'
        : changes.accountId !== undefined
          ? 'accountId'
          : undefined;
  if (tournament.settings.isOnline && counted)
    return refuse('LIVE_ONLY', "Online, a name is the account's and the table counts the chips.", counted);
  if (changes.isLocked && ruling.by && ruling.by.id === tournament.settings.hostId)
    return refuse('FORBIDDEN', "Only the room's directors lock a player to a seat.", 'isLocked');
  const playing = playerNamed(tournament, playerId);
  if (changes.chips !== undefined || changes.isLocked !== undefined) {
    if (isOver(tournament)) return whyOver(tournament);
    if (!playing.ok) return playing;
  }
  const refusal =
    was.status === 'withdrawn' && !playing.ok ? playing : whyNotLinked(tournament, changes.accountId);
  if (refusal) return refusal;
  if (Object.keys(changes).length > 0)
    ruling.log({ $case: 'playerChanged', value: { playerId, ...changes } });
  return undefined;
}
