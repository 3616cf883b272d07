import type { TournamentEntry, TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { LinkButton } from '../../design/button.js';
import { BuyInButton } from '../buy-in-button.js';
import { refundWords } from '../club-words.js';
import { OfferButtons, OfferWords } from '../purchases.js';
import { finishWords } from '../tournament-words.js';

/** What the dock says and offers to an entrant who has no chips in play. Undefined for one who has chips. */
export function entryStep(
  entry: TournamentEntry,
  view: TournamentView | null,
): [words: ReactNode, next: ReactNode] | undefined {
  const page = (label: string): ReactNode => (
    <LinkButton href={`/tournaments/${entry.tournamentId}`} size="large">
      {label}
    </LinkButton>
  );
  if (entry.entries === 0) return undefined;
  if (entry.tournamentStatus === 'cancelled') return [refundWords(entry), page('See the tournament')];
  if (entry.status === 'rebuying' && view)
    return [<OfferWords view={view} me={entry} />, <OfferButtons view={view} me={entry} size="large" />];
  if (entry.status !== 'finished') return undefined;
  return [
    finishWords(entry),
    <>
      {entry.mayReEnter && view?.isRegistrationOpen && (
        <BuyInButton view={view} action="Re-enter" size="large" />
      )}
      {page('Standings')}
    </>,
  ];
}
