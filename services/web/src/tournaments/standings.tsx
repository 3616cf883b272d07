import type { Standing, TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { chips } from '../chips/amounts.js';
import { type Column, DataTable, figureColumn, mainColumn, textColumn } from '../design/data-table.js';
import { Badge } from '../design/notice.js';
import { Empty } from '../design/page.js';
import { Paged } from '../design/paged.js';
import { PlayerName } from '../design/player-name.js';
import { useMe } from '../state/client.js';
import { recordWords } from './club-words.js';
import { invitedTo, withInvite } from './invitation.js';
import { tournamentPages } from './tournament-queries.js';
import { whereWords } from './tournament-words.js';

export function Standings({ view }: { view: TournamentView }): ReactNode {
  const { id, mode } = view;
  const myId = useMe()?.id;
  const columns: Column<Standing & { rank: number }>[] = [
    textColumn('Place', ({ place, rank, isTied }) => (
      <span className="figure">{(isTied ? '=' : '') + chips(place ?? rank)}</span>
    )),
    mainColumn('Player', (player) => (
      <>
        <p className="player-name">
          <PlayerName player={player} />
          {player.id === myId && <Badge tone="brass">You</Badge>}
        </p>
        <p className="soft">
          {view.status === 'cancelled' ? (
            'Entered'
          ) : mode === 'online' && player.status === 'seated' ? (
            <Link href={withInvite(`/table/${player.tableId ?? ''}`, id)}>{whereWords(player)}</Link>
          ) : (
            whereWords(player)
          )}
          {recordWords(player).map((words) => ` · ${words}`)}
        </p>
        {player.bountiesWon > 0 && <p className="soft">Won {chips(player.bountiesWon)} in bounties</p>}
      </>
    )),
    figureColumn('Chips', ({ chipCount }) => chipCount > 0 && chips(chipCount)),
    figureColumn('Bounty', ({ bounty }) => bounty > 0 && chips(bounty)),
    figureColumn('Prize', ({ prize }) => prize > 0 && chips(prize)),
  ];
  const shownFor = (players: readonly Standing[]): typeof columns =>
    columns.filter(({ heading }) => {
      if (view.status === 'cancelled') return heading === 'Player';
      if (heading === 'Bounty') return view.status === 'running' && view.bounty !== null;
      if (heading === 'Place') return view.status !== 'registering' || view.playersLeft < view.players;
      return heading !== 'Prize' || players.some(({ prize }) => prize > 0);
    });
  return (
    <Paged
      query={tournamentPages(view, 'standings', invitedTo(id))}
      empty={<Empty title="Nobody has entered yet" />}
    >
      {(players) => (
        <DataTable
          label="Standings"
          columns={shownFor(players)}
          rows={players.map((player, index) => ({ ...player, rank: index + 1 }))}
          keyOf={(player) => player.id}
        />
      )}
    </Paged>
  );
}
