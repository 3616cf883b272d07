import type { Standing, TournamentView } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button, SendButton } from '../../design/button.js';
import { Dialog } from '../../design/dialog.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { ofTournament } from '../../tournaments/tournament-queries.js';
import { useIsPlayingHost } from '../playing-host.js';
import { type Ask, type Entrant, type EntrantQuestion, nextStepFor } from './entrant.js';
import { EntrantButtons } from './entrant-actions.js';
import { playerWords } from './player-words.js';
import { TAKE_BACKS, type TakeBackName } from './take-backs.js';

interface Props {
  view: TournamentView;
  /** As they were listed. The menu reads them again, so that it offers what can be done now. */
  listed: Standing;
  ask: Ask;
  onMove: (entrant: Entrant) => void;
  onClose: () => void;
}

/** Whatever takes money is above, and whatever mends a mistake is apart from it, below. */
export function PlayerMenu({ view, listed, ask, onMove, onClose }: Props): ReactNode {
  const { id, mode, status, tableCount, deal } = view;
  const playerId = listed.id;
  const player = useQuery(routeQuery('tournamentPlayer', { id, playerId }, ofTournament(id))).data ?? listed;
  const isPlayingHost = useIsPlayingHost(view);
  const isLive = mode === 'live' && status !== 'cancelled';
  const isOpen = status === 'registering' || status === 'running';
  const isIn = isOpen && (player.status === 'seated' || player.status === 'unseated');
  const isPlacedByDeal = deal?.forWinner === 0 && deal.shares.some((share) => share.playerId === playerId);
  const isOut = isLive && player.status === 'finished' && player.place !== 1 && !isPlacedByDeal;
  const asks = (to: EntrantQuestion['to'], label: string): ReactNode => (
    <Button
      key={to}
      onClick={() => {
        onClose();
        ask({ to, entrant: player });
      }}
    >
      {label}
    </Button>
  );
  const undoBust = async (): Promise<void> => {
    const back = await client.api.undoBust({ id, playerId });
    onClose();
    ask(nextStepFor(view, back));
  };
  const corrections = [
    isOut && (
      <SendButton key="bust" send={undoBust}>
        Undo the bust
      </SendButton>
    ),
    ...(Object.keys(TAKE_BACKS) as TakeBackName[]).map(
      (name) =>
        isLive && TAKE_BACKS[name].applies(player) && asks(name, `Take back the ${TAKE_BACKS[name].thing}`),
    ),
    isIn && (isLive ? player.entries === 1 : status === 'registering') && asks('withdraw', 'Withdraw'),
    isLive && !isIn && asks('count', 'Correct the name'),
  ].filter(Boolean);

  return (
    <Dialog title={player.name} onClose={onClose}>
      <p className="soft">{playerWords(view, player)}</p>
      <div className="button-grid">
        {isIn && <EntrantButtons view={view} entrant={player} ask={ask} onChosen={onClose} />}
        {isIn && tableCount > 0 && !isPlayingHost && (
          <Button onClick={() => onMove(player)}>{player.tableId ? 'Move or swap' : 'Choose a seat'}</Button>
        )}
        {isOut && player.mayRebuy && asks('rebuy', 'Rebuy')}
        {isOut && player.mayReEnter && asks('reEnter', 'Re-enter')}
        {isOut && player.knockedOutBy.length === 0 && asks('knockout', 'Knocked out by')}
        {isLive &&
          (player.accountId === null ? asks('link', 'Link a member') : asks('unlink', 'Unlink member'))}
      </div>
      {corrections.length > 0 && (
        <div className="stack tight corrections-menu" role="group" aria-label="Mend a mistake">
          <h3>Mend a mistake</h3>
          <div className="button-grid">{corrections}</div>
        </div>
      )}
    </Dialog>
  );
}
