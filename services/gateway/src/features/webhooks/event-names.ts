import type { WebhookEvent, WebhookPlayer } from '@cardroom/contracts/api';
import { type ErasedIndex, relabel, withoutNames } from '@cardroom/service-kit';

/** Someone whom an event names. A live entrant with no account has no id. */
type Person = Omit<WebhookPlayer, 'id'> & { id: string | null };

export function withPeople(event: WebhookEvent, change: <P extends Person>(person: P) => P): WebhookEvent {
  switch (event.type) {
    case 'hand.finished':
      return { ...event, players: event.players.map(change) };
    case 'tournament.finished':
      return { ...event, standings: event.standings.map(change) };
    case 'account.signed_up':
      return { ...event, player: change(event.player) };
    case 'posting.made':
      return { ...event, player: event.player && change(event.player) };
    case 'report.filed':
      return { ...event, by: change(event.by), about: change(event.about) };
    case 'webhook.test':
      return event;
  }
}

export function accountIdsIn(event: WebhookEvent): string[] {
  const ids: string[] = [];
  withPeople(event, (person) => {
    if (person.id !== null) ids.push(person.id);
    return person;
  });
  return ids;
}

/** Takes erased names out of what people typed: a table's or a tournament's name, an entrant's, and a posting's words. */
export function withoutErased(event: WebhookEvent, index: ErasedIndex): WebhookEvent {
  if (index.accounts.size === 0) return event;
  if (event.type === 'posting.made') {
    const erased = [event.player?.id, event.authorId].flatMap((id) => index.accounts.get(id ?? '') ?? []);
    const cleaned = (text: string): string => erased.reduce(withoutNames, text);
    return {
      ...event,
      reason: cleaned(event.reason),
      reference: event.reference && cleaned(event.reference),
    };
  }
  if (event.type !== 'tournament.finished') return relabel(event, index);
  const standings = event.standings.map((standing) => ({
    ...standing,
    name: index.accounts.get(standing.entrantId)?.label ?? standing.name,
  }));
  return relabel({ ...event, standings }, index);
}
