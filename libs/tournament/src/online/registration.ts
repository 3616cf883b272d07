import { IN_MAINTENANCE, isSamePlace, type Refusal, refuse, type Refused } from '@cardroom/contracts';
import type { EntryAnswer, Register, TournamentEvent } from '@cardroom/contracts/seating';
import { REGISTRATION_CLOSED, whyNoRoomFor, whyNotReEnter } from '../field/entries.js';
import type { Ruling } from '../ruling.js';
import { findEntrant } from '../state/field.js';
import { isBuying, isOver, isRegistrationOpen, type Tournament } from '../state/tournament.js';

const OPEN_ENTRIES_MAX = 2000;

const REFUNDED = refuse(REGISTRATION_CLOSED.refusal.code, 'Your payment came too late, and is refunded.');

export function whyNotAskWallet(tournament: Tournament, playerId: string): Refused | undefined {
  if (isBuying(tournament, playerId))
    return refuse('ENTRY_PENDING', 'Your last payment is waiting for the wallet.');
  return tournament.openEntries.length + tournament.rebuysAsked.length >= OPEN_ENTRIES_MAX
    ? refuse('TOO_MANY_PENDING', 'Many payments are waiting for the wallet. Try again shortly.')
    : undefined;
}

function whyNotRegister(tournament: Tournament, playerId: string): Refused | undefined {
  const { field, openEntries } = tournament;
  const entrant = findEntrant(field, playerId);
  if (entrant?.status === 'in') return refuse('ALREADY_REGISTERED', 'You are in this tournament already.');
  const refusal = whyNotAskWallet(tournament, playerId);
  if (refusal) return refusal;
  if (entrant?.status === 'out') return whyNotReEnter(tournament, entrant);
  // A host cannot enter late: until entered, they were free to change the event in their own favour.
  if (playerId === tournament.settings.hostId && tournament.status === 'running')
    return refuse('REGISTRATION_CLOSED', 'A host enters before the start.');
  const placesKept = openEntries.filter(
    (entry) => !entry.purchase && findEntrant(field, entry.playerId)?.status !== 'out',
  ).length;
  return whyNoRoomFor(tournament, placesKept + 1);
}

/** A first entry or a re-entry. */
export function register(ruling: Ruling, player: Register): Refused | undefined {
  const { buyIn, fee, bounty } = ruling.tournament.settings;
  const refusal = whyNotRegister(ruling.tournament, player.playerId);
  if (refusal) return refusal;
  if (ruling.moment.maintenance) return IN_MAINTENANCE;
  if (buyIn + fee === 0 && !bounty) ruling.log({ $case: 'entryAccepted', value: player });
  else
    ruling.log({
      $case: 'entryRequested',
      value: { ...player, buyIn, fee, bounty: bounty?.amount, commandId: ruling.moment.commandId },
    });
  return undefined;
}

/** An answer that comes twice does nothing the second time. */
export function takeAnswer(ruling: Ruling, { request, refusal }: EntryAnswer): void {
  const entry = ruling.tournament.openEntries.find(({ place }) => isSamePlace(place, request));
  if (!entry) return;
  const { playerId, name, isBot, buyIn, fee, bounty, purchase, commandId } = entry;
  if (refusal) ruling.log({ $case: 'entryRefused', value: { request, playerId, commandId, refusal } });
  else if (purchase && !isOver(ruling.tournament))
    ruling.log({ $case: 'chipsBought', value: { request, playerId, purchase } });
  else if (isRegistrationOpen(ruling.tournament))
    ruling.log({ $case: 'entryAccepted', value: { request, playerId, name, isBot } });
  else ruling.log({ $case: 'entryRefunded', value: { request, playerId, buyIn, fee, bounty, commandId } });
}

/** If this event ends an entry, a rebuy or an add-on with a no: the command that asked for it, and why. */
export function lateRefusalIn({
  event,
}: TournamentEvent): { commandId: string; refusal: Refusal } | undefined {
  if ((event?.$case === 'entryRefused' || event?.$case === 'rebuyChecked') && event.value.refusal)
    return { commandId: event.value.commandId, refusal: event.value.refusal };
  if (event?.$case === 'entryRefunded' && event.value.commandId !== undefined)
    return { commandId: event.value.commandId, refusal: REFUNDED.refusal };
  return undefined;
}
