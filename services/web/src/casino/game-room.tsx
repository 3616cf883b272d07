import type { ReactNode } from 'react';
import { DeadEnd, Page } from '../design/page.js';
import { useTitle } from '../state/title.js';
import { type HouseGame, NoBetsNotices } from './no-bets.js';
import './game-room.css';

interface Props {
  game: HouseGame;
  title: string;
  terms: string;
  /** The fairness mark. */
  mark: ReactNode;
  actions: ReactNode;
  /** Beside the game on a wide screen, and under it on a narrow one. */
  side: ReactNode;
  children: ReactNode;
}

/** The frame that every casino game is played in. */
export function GameRoom({ game, title, terms, mark, actions, side, children }: Props): ReactNode {
  useTitle(title);
  return (
    <main className="game-room">
      <div className="game-play">
        <NoBetsNotices game={game} />
        <div className="game-table">
          <div className="game-bar">
            <div>
              <h1 className="clipped">
                <bdi>{title}</bdi>
              </h1>
              <p className="soft clipped">{terms}</p>
            </div>
            <div className="game-mark">{mark}</div>
            {actions}
          </div>
          {children}
        </div>
      </div>
      {side && <div className="game-side">{side}</div>}
    </main>
  );
}

export function NoGame({ title, reason }: { title: string; reason: string }): ReactNode {
  return (
    <Page title="Casino">
      <DeadEnd title={title} reason={reason} href="/casino" action="Go to the casino" />
    </Page>
  );
}
