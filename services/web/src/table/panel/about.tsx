import type { Table, TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { chips, counted } from '../../chips/amounts.js';
import { LinkButton } from '../../design/button.js';
import { Facts } from '../../design/facts.js';
import { Notice } from '../../design/notice.js';
import { GAME_NAMES, GAME_RULES, pair, rakeWords, stakesWords } from '../../games/game-words.js';
import { houseOptionFacts } from '../../games/house-options.js';
import { mixFacts } from '../../games/mixes.js';
import { whenEmptyWords } from '../../games/when-empty-words.js';
import { isInControl } from '../../play/table-facts.js';
import { useMe } from '../../state/client.js';
import { InviteButton } from '../host/invite.js';
import './about.css';

export function About({ table, view }: { table: Table; view: TableView }): ReactNode {
  const isHost = isInControl(view, useMe()?.id ?? '');
  const { settings, nextSettings, gameType, mixedGame } = view;
  const { minBuyIn, maxBuyIn, rejoinSeconds } = settings;
  const facts = {
    Stakes: stakesWords(gameType, view.stakes),
    'Buy-in': maxBuyIn === null ? `${chips(minBuyIn)} or more` : `${chips(minBuyIn)} to ${chips(maxBuyIn)}`,
    'Time to act': counted(settings.actionSeconds, 'second'),
    Rake: settings.rakePercent > 0 ? rakeWords(settings) : 'None',
    ...(rejoinSeconds > 0 && {
      Rejoining: `For ${Math.ceil(rejoinSeconds / 60)} min, bring back what you left with`,
    }),
    Entry: settings.isPrivate ? 'By invitation' : 'Open to all',
    ...(settings.tournamentId === undefined && { 'When empty': whenEmptyWords(settings.closeAfterSeconds) }),
    ...houseOptionFacts(settings),
    ...(mixedGame && mixFacts(mixedGame)),
  };
  return (
    <div className="stack tight">
      <h3>{GAME_NAMES[gameType]}</h3>
      <p className="soft">{GAME_RULES[gameType]}</p>
      <Facts className="facts" facts={facts} />
      {nextSettings && (
        <Notice tone="info">
          New settings from the next hand, with stakes of{' '}
          {pair(nextSettings.smallBlind, nextSettings.bigBlind)}.
        </Notice>
      )}
      <div className="button-grid">
        {!isHost && <InviteButton table={table} />}
        <LinkButton href={`/history?table=${table.id}`}>Your hands here</LinkButton>
      </div>
    </div>
  );
}
