import type { ClockFace } from '@cardroom/client';
import type { ReactNode } from 'react';
import { shortChips } from '../chips/amounts.js';
import { DEAL_METHODS } from './club-words.js';
import { ordinal } from './tournament-words.js';

/** The prizes by place, or the shares of a deal, which take their place. */
export function PrizeList({ face, shownMax }: { face: ClockFace; shownMax: number }): ReactNode {
  const { topPrizes, deal, guarantee, overlay } = face;
  const line = (label: string, amount: number, key: string | number = label): ReactNode => (
    <li key={key} className="spread figure">
      <span>{label}</span> {shortChips(amount)}
    </li>
  );
  const shares = deal?.shares.map(({ amount }) => amount).toSorted((a, b) => b - a) ?? [];
  const byPlace = topPrizes.slice(0, shownMax).map((amount, at) => line(ordinal(at + 1), amount));
  return (
    <>
      {guarantee > 0 && (
        <p className="room-note">{overlay > 0 ? 'Guaranteed' : `${shortChips(guarantee)} guaranteed`}</p>
      )}
      {deal && (
        <p className="room-note">
          Deal: {DEAL_METHODS[deal.method].replace(/^\w/, (first) => first.toLowerCase())}
        </p>
      )}
      <ol aria-label="Prizes" data-long={shares.length > shownMax}>
        {shares.map((amount, at) => line('Share', amount, at))}
        {deal && deal.forWinner > 0 && line('To play for', deal.forWinner)}
        {byPlace.slice(shares.length)}
      </ol>
    </>
  );
}
