import type { ClockFace, TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { shortChips } from '../chips/amounts.js';
import { Brand } from '../design/brand.js';
import { LinkButton } from '../design/button.js';
import { Facts } from '../design/facts.js';
import { QrCode } from '../design/qr-code.js';
import { GAME_NAMES } from '../games/game-words.js';
import { mixName } from '../games/mixes.js';
import { useSeatLink } from '../live-seat/seat-link.js';
import { useTitle } from '../state/title.js';
import { cancelWords } from './club-words.js';
import { Countdown } from './countdown.js';
import { HandForHandBanner } from './hand-for-hand-banner.js';
import { PrizeList } from './room-clock-prizes.js';
import { Chimes, FullScreenButton, useScreenAwake } from './room-clock-screen.js';
import { ClubTerms } from './room-clock-terms.js';
import { anteWords, blindsName, blindsWords, haltWords, levelName, levelWords } from './tournament-words.js';
import './room-clock.css';

const PRIZES_SHOWN = 6;

interface Props {
  /** It has no id where the clock is shown by its link, and leads nowhere. */
  view: ClockFace & { id?: string };
  synced: boolean;
  /** To the page for a player's phone. */
  seatLink?: string;
}

export function SignedInRoomClock({ view, synced }: { view: TournamentView; synced: boolean }): ReactNode {
  const { link } = useSeatLink(view.id);
  return <RoomClock view={view} synced={synced} seatLink={view.mode === 'live' ? link : undefined} />;
}

/** For a screen on the wall: read from across the room, and touched by nobody. */
export function RoomClock({ view, synced, seatLink }: Props): ReactNode {
  const { clock, round, status, paidPlaces, players, entries } = view;
  const isOver = status === 'finished' || status === 'cancelled';
  useTitle(`Clock · ${view.name}`);
  useScreenAwake(!isOver);
  const figures = {
    Players: isOver ? shortChips(players) : `${shortChips(view.playersLeft)} of ${shortChips(players)}`,
    ...(entries > players && { Entries: shortChips(entries) }),
    ...(!isOver && {
      'Average stack': shortChips(view.averageStack),
      Tables: view.isFinalTable ? 'Final table' : view.tableCount,
      ...(clock.nextBreakInMs !== null && {
        'Next break': <Countdown clock={clock} plusMs={clock.nextBreakInMs} />,
      }),
    }),
  };
  const poolWords = paidPlaces > PRIZES_SHOWN ? `Pool, ${paidPlaces} paid` : 'Prize pool';
  return (
    <main className="room-clock" data-status={clock.status}>
      <header>
        <h1 className="clipped">{view.name}</h1>
        <div className="cluster">
          <Chimes clock={clock} />
          <FullScreenButton />
          {view.id && <LinkButton href={`/tournaments/${view.id}`}>Leave the clock</LinkButton>}
        </div>
        <Brand />
      </header>
      {status !== 'cancelled' && <Facts className="room-figures" facts={figures} />}
      <Face view={view} synced={synced} />
      {view.prizePool > 0 && (
        <div className="room-prizes">
          <Facts className="room-figures" facts={{ [poolWords]: shortChips(view.prizePool) }} />
          <PrizeList face={view} shownMax={PRIZES_SHOWN} />
        </div>
      )}
      {!isOver && (
        <footer>
          {round ? <HandForHandBanner round={round} /> : <ClubTerms face={view} className="room-terms" />}
          {seatLink && (
            <div className="room-seat-link">
              <span>Your seat, on your phone</span>
              <QrCode text={seatLink} label="A QR code of the players’ page" />
            </div>
          )}
        </footer>
      )}
    </main>
  );
}

/** Why the clock stands still, or may be wrong. */
export function standstillWords({ clock, talks }: ClockFace, synced: boolean): string | null {
  if (!synced) return 'Reconnecting';
  if (talks) return 'Paused to talk of a deal';
  return haltWords(clock) ?? (clock.status === 'not_started' ? 'Not started' : null);
}

/** Each table moves through a mix by its own count of hands, so the clock lists the games and marks none as current. */
function MixGames({ view }: { view: ClockFace }): ReactNode {
  const games = view.variants.map((variant) => GAME_NAMES[variant]);
  return (
    <p className="room-games">
      <b>{mixName(view)}:</b> {games.join(view.dealersChoice ? ', ' : ' › ')}
    </p>
  );
}

function Face({ view, synced }: Props): ReactNode {
  const { clock, winner, status, deal } = view;
  const { level, nextLevel } = clock;
  if (status === 'cancelled') {
    return (
      <div className="room-face">
        <h2>{cancelWords(view)}</h2>
      </div>
    );
  }
  if (status === 'finished') {
    return (
      <div className="room-face">
        <h2>{deal ? 'Winner, after a deal' : 'Winner'}</h2>
        <bdi className="room-blinds">{winner?.name}</bdi>
      </div>
    );
  }
  const halt = standstillWords(view, synced);
  return (
    <div className="room-face">
      <h2>
        {levelName(level)}
        {halt !== null && <em> · {halt}</em>}
      </h2>
      <p className="room-time" data-long={level.seconds >= 3600 || clock.remainingMs >= 3_600_000}>
        <Countdown clock={clock} />
      </p>
      {!level.isBreak && (
        <p className="room-blinds figure">
          <span className="spoken">{blindsName(view.gameType)} </span>
          {blindsWords(view, level)}
          <small>{anteWords(level)}</small>
        </p>
      )}
      <p className="room-next">{nextLevel ? `Next: ${levelWords(view, nextLevel)}` : 'The last level'}</p>
      {view.gameType === 'MIXED_GAME' && <MixGames view={view} />}
    </div>
  );
}
