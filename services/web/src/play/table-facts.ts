import type { SeatView, TableView } from '@cardroom/client';

export function seatOf(view: TableView, playerId: string | undefined): SeatView | undefined {
  return view.seats.find(({ player }) => player.id === playerId);
}

export function seatAt(view: TableView, seat: number): SeatView | undefined {
  return view.seats.find((taken) => taken.seat === seat);
}

export function knownCards(seat: SeatView): string[] {
  return seat.cards.flatMap(({ card }) => card ?? []);
}

/** Everything in the middle, this street's bets included. */
export function potTotal(view: TableView): number {
  const amounts = [...view.pots.map(({ amount }) => amount), ...view.seats.map(({ bet }) => bet)];
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

export function toCall(view: TableView, seat: SeatView): number {
  return Math.min(seat.stack, Math.max(0, view.currentBet - seat.bet));
}

export function isHandLive({ street, result }: TableView): boolean {
  return street !== 'waiting' && street !== 'complete' && !result;
}

export function isContending(view: TableView, seat: SeatView): boolean {
  return isHandLive(view) && seat.inHand && !seat.folded;
}

/** A public table belongs to its players: its host has control only until another person sits down. */
export function isInControl({ hostId, settings, seats, status }: TableView, playerId: string): boolean {
  if (playerId !== hostId || status === 'closed') return false;
  return settings.isPrivate || seats.every(({ player }) => player.isBot || player.id === playerId);
}

export function readyCount({ seats }: TableView): number {
  return seats.filter(({ sittingOut, stack }) => !sittingOut && stack > 0).length;
}

/** A tournament gives out its own seats, and its chips are neither bought nor taken away. */
export function isCashTable({ settings }: TableView): boolean {
  return !settings.tournamentId;
}

export function takesPlayers(view: TableView): boolean {
  return isCashTable(view) && (view.status === 'open' || view.status === 'paused');
}

export function hasFreeSeat(view: TableView): boolean {
  const { seats, reservedSeats, settings } = view;
  return takesPlayers(view) && seats.length + reservedSeats.length < settings.maxPlayers;
}
