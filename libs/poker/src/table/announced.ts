import { AUDIENCES } from '@cardroom/contracts/table';
import type { EventOf, PokerEvent } from '../event.js';

type Audiences = typeof AUDIENCES;

type EventFor<Audience> = EventOf<
  { [Case in keyof Audiences]: Audiences[Case] extends Audience ? Case : never }[keyof Audiences]
>;

export type AnnouncedEvent = EventFor<'table'>;

export function isForHolder(event: PokerEvent): event is EventFor<'hole'> {
  return AUDIENCES[event.$case] === 'hole';
}

/**
 * The event, if everyone at the table is told of it. Each such event is exactly one public message. Of a buy-in
 * they are told only that a seat is reserved or released, so a rebuy's steps are left out.
 */
export function announced(event: PokerEvent): AnnouncedEvent | undefined {
  const { $case, value } = event;
  // The commonest events are compared first, which is quicker than looking them up.
  if ($case === 'playerActed' || $case === 'turnStarted') return event;
  if ($case === 'bettingStarted' || $case === 'betsGathered' || $case === 'boardDealt') return event;
  if ($case === 'holeCardsDealt') return undefined;
  if (AUDIENCES[$case] !== 'table') return undefined;
  if ($case === 'buyInRequested' && value.seat === 0) return undefined;
  const endsBuyIn = $case === 'buyInWithdrawn' || $case === 'buyInRefused' || $case === 'buyInRefunded';
  return endsBuyIn && value.releasedSeat === 0 ? undefined : (event as AnnouncedEvent);
}
