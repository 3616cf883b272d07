import type { ClockFace } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { shortChips } from '../chips/amounts.js';
import { Button } from '../design/button.js';
import { Field } from '../design/field.js';
import { Notice } from '../design/notice.js';
import { Page, QueryStatus } from '../design/page.js';
import { useSaved } from '../state/saved.js';
import { cancelWords } from '../tournaments/club-words.js';
import { Countdown } from '../tournaments/countdown.js';
import { HandForHandBanner } from '../tournaments/hand-for-hand-banner.js';
import { standstillWords } from '../tournaments/room-clock.js';
import { PrizeList } from '../tournaments/room-clock-prizes.js';
import { ClubTerms } from '../tournaments/room-clock-terms.js';
import { levelName, levelWords, whereWords } from '../tournaments/tournament-words.js';
import { OwnSeat } from './own-seat.js';
import type { SeatSource } from './seat-source.js';
import './seat-page.css';

/** A phone remembers one event: who its owner is there, and the seat that they last knew of. */
interface SavedSeat {
  event?: string;
  playerId?: string;
  knownSeat?: string;
}

interface Props {
  face: ClockFace;
  synced: boolean;
  /** Tells this event from the one that the phone was last used at. */
  event: string;
  source: SeatSource;
  /** The entrant that the member is linked to. */
  ownId?: string;
}

export function SeatPage({ face, synced, event, source, ownId }: Props): ReactNode {
  const [saved, save] = useSaved('liveSeat') as [SavedSeat | null, (memory: SavedSeat) => void];
  const memory = saved?.event === event && (ownId ?? saved.playerId) === saved.playerId ? saved : {};
  const playerId = ownId ?? memory.playerId;
  const { name, status, round, prizePool, winner } = face;
  if (status === 'cancelled') {
    return (
      <Page title={name} isNarrow>
        <Notice tone="loss">{cancelWords(face)}</Notice>
      </Page>
    );
  }
  return (
    <Page title={name} isNarrow>
      {playerId === undefined ? (
        <NamePicker source={source} onPick={(picked) => save({ event, playerId: picked })} />
      ) : (
        <OwnSeat
          key={playerId}
          face={face}
          query={source({ playerId })}
          knownSeat={memory.knownSeat}
          onKnown={(knownSeat) => save({ event, playerId, knownSeat })}
          onForget={ownId === undefined ? () => save({}) : undefined}
        />
      )}
      {winner ? (
        <Notice tone="brass">{winner.name} has won.</Notice>
      ) : (
        <>
          <Clock face={face} synced={synced} />
          {round && <HandForHandBanner round={round} />}
          <ClubTerms face={face} className="seat-terms surface" />
        </>
      )}
      {prizePool > 0 && (
        <section className="seat-prizes surface">
          <h2>Prize pool {shortChips(prizePool)}</h2>
          <PrizeList face={face} shownMax={face.topPrizes.length} />
          {face.paidPlaces > face.topPrizes.length && (
            <p className="soft">{face.paidPlaces} places are paid.</p>
          )}
        </section>
      )}
    </Page>
  );
}

function NamePicker({
  source,
  onPick,
}: {
  source: SeatSource;
  onPick: (playerId: string) => void;
}): ReactNode {
  const [search, setSearch] = useState<string>();
  const query = useQuery(source({ search }));
  return (
    <section className="stack" aria-label="Who are you?">
      <h2>Who are you?</h2>
      <Field
        label="Find your name"
        type="search"
        maxLength={60}
        onChange={(text) => setSearch(text.trim() || undefined)}
      />
      <QueryStatus query={query} />
      {query.data?.items.length === 0 && (
        <p className="soft">No such name is entered yet. Ask the director.</p>
      )}
      <div className="stack tight seat-names">
        {query.data?.items.map((player) => (
          <Button key={player.id} onClick={() => onPick(player.id)}>
            <bdi className="clipped">{player.name}</bdi> <span className="soft">{whereWords(player)}</span>
          </Button>
        ))}
      </div>
      {query.data?.hasMore && <p className="soft">Type a part of your name to find it among the rest.</p>}
    </section>
  );
}

function Clock({ face, synced }: { face: ClockFace; synced: boolean }): ReactNode {
  const { clock, playersLeft, players, averageStack } = face;
  const { level, nextLevel, nextBreakInMs } = clock;
  const halt = standstillWords(face, synced);
  return (
    <section className="seat-clock surface" aria-label="Clock">
      <h2>
        {levelName(level)}
        {halt !== null && <em> · {halt}</em>}
      </h2>
      <p className="seat-time">
        <Countdown clock={clock} />
      </p>
      {!level.isBreak && <p className="seat-blinds">{levelWords(face, level)}</p>}
      <p className="soft">
        {nextLevel ? `Next: ${levelWords(face, nextLevel)}` : 'The last level'}
        {nextBreakInMs !== null && nextBreakInMs > 0 && (
          <>
            {' · Break in '}
            <Countdown clock={clock} plusMs={nextBreakInMs} />
          </>
        )}
      </p>
      <p className="soft">
        {shortChips(playersLeft)} of {shortChips(players)} players left · Average stack{' '}
        {shortChips(averageStack)}
      </p>
    </section>
  );
}
