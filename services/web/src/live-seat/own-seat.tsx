import type { ClockFace, LivePlayer } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { chips } from '../chips/amounts.js';
import { Button } from '../design/button.js';
import { Facts } from '../design/facts.js';
import { Notice } from '../design/notice.js';
import { QueryStatus } from '../design/page.js';
import { chime } from '../table/chime.js';
import { seatWords, whereWords } from '../tournaments/tournament-words.js';
import type { SeatSource } from './seat-source.js';

const BUZZ_MS = [200, 100, 200];

interface Props {
  face: ClockFace;
  query: ReturnType<SeatSource>;
  /** The last seat that the player is known to have seen, in words. */
  knownSeat: string | undefined;
  onKnown: (seat: string) => void;
  /** Absent for a linked member, who did not pick their name from the list. */
  onForget: (() => void) | undefined;
}

/** A move stays announced until the player answers it, through a reload too: the phone may have been in a pocket. */
export function OwnSeat({ face, query: options, knownSeat, onKnown, onForget }: Props): ReactNode {
  const query = useQuery(options);
  const player = query.data?.items.find(({ status }) => status !== 'withdrawn');
  const seat = player?.status === 'seated' ? seatWords(player) : undefined;
  const hasMoved = seat !== undefined && knownSeat !== undefined && seat !== knownSeat;
  const notice = useEffectEvent((newSeat: string) => {
    if (knownSeat === undefined) onKnown(newSeat);
    if (!hasMoved) return;
    chime();
    if ('vibrate' in navigator) navigator.vibrate(BUZZ_MS);
  });
  useEffect(() => {
    if (seat !== undefined) notice(seat);
  }, [seat]);

  return (
    <section className="own-seat stack surface" aria-label="Your seat" data-moved={hasMoved}>
      <QueryStatus query={query} />
      {query.data && !player && <Notice tone="info">This entry has been withdrawn.</Notice>}
      {player && (
        <>
          <div role={hasMoved ? 'alert' : 'status'}>
            <h2>
              <bdi className="wrapped">{player.name}</bdi>
              {hasMoved && ', you have been moved to'}
            </h2>
            <p className="own-place wrapped">{whereWords(player)}</p>
            {hasMoved && <p>You were at {knownSeat}.</p>}
          </div>
          {hasMoved && (
            <Button size="large" onClick={() => onKnown(seat)}>
              I have seen it
            </Button>
          )}
          <Facts className="own-facts" facts={factsOf(face, player)} />
        </>
      )}
      {onForget && !hasMoved && (
        <Button tone="quiet" size="small" onClick={onForget}>
          Pick another name
        </Button>
      )}
    </section>
  );
}

function factsOf({ rebuy, addOn, bounty }: ClockFace, player: LivePlayer): Record<string, ReactNode> {
  const { status, prize, rebuys, hasAddOn, knockouts, bountiesWon } = player;
  return {
    ...(prize > 0 && { 'Your prize': chips(prize) }),
    ...(bounty && status !== 'finished' && { 'Bounty on you': chips(player.bounty) }),
    ...(bounty && { 'Bounties won': chips(bountiesWon) }),
    ...((bounty !== null || knockouts > 0) && { Knockouts: knockouts }),
    ...(rebuy && { 'Your rebuys': rebuys }),
    ...(addOn && { 'Your add-on': hasAddOn ? 'Taken' : 'Not taken' }),
  };
}
