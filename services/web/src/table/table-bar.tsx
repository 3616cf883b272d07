import type { TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { LinkButton } from '../design/button.js';
import { Icon } from '../design/icon.js';
import { Badge } from '../design/notice.js';
import { LiveMark } from '../fairness/fair-mark.js';
import { GAME_NAMES, LIMIT_NAMES, stakesWords } from '../games/game-words.js';
import { DEALERS_CHOICE_NAME } from '../games/mixes.js';
import { gameWordsAt, isNextGameKnown } from '../play/game-choice.js';
import { seatOf } from '../play/table-facts.js';
import { useMe } from '../state/client.js';
import { TournamentLine } from '../tournaments/table/table-line.js';
import { useWait } from '../tournaments/table/use-table-tournament.js';
import { useClosedWords } from './closed-game.js';
import './table-bar.css';

export function TableBar({ view, children }: { view: TableView; children: ReactNode }): ReactNode {
  const { settings, gameType, stakes, status, mixedGame: mix } = view;
  const isGameClosed = useClosedWords(view) !== undefined;
  const isRemoved = seatOf(view, useMe()?.id)?.removed;
  const label = useWait(view)?.label ?? (status !== 'open' && (isGameClosed ? 'closed' : status));

  return (
    <div className="table-bar">
      <LinkButton href="/" tone="quiet" aria-label="To the lobby">
        <Icon name="back" />
      </LinkButton>
      <div className="table-heading">
        <p>
          <bdi className="clipped">{settings.name}</bdi>
          {label && <Badge tone="brass">{label}</Badge>}
        </p>
        <p className="table-game">
          <span>
            {LIMIT_NAMES[stakes.limit]} {GAME_NAMES[gameType]} · {stakesWords(gameType, stakes)}
          </span>
          {mix && (
            <span className="table-mix clipped">
              {mix.handsDealt > 0 && `Hand ${mix.handsDealt} of ${mix.handsPerVariant} · `}Next:{' '}
              {isNextGameKnown(view) ? gameWordsAt(mix, mix.nextIndex) : DEALERS_CHOICE_NAME}
            </span>
          )}
          {view.isBombPotCalled && <span className="table-mix">Bomb pot called</span>}
        </p>
        {isRemoved && <p className="table-game table-removed">You are removed after this hand.</p>}
        {settings.tournamentId && <TournamentLine id={settings.tournamentId} table={view} />}
      </div>
      <LiveMark game="poker" id={view.tableId} />
      {children}
    </div>
  );
}
