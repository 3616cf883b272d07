import type { Standing, TournamentView } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { chips } from '../../chips/amounts.js';
import { Button, IconButton, SendButton } from '../../design/button.js';
import { type Column, figureColumn, mainColumn, minor } from '../../design/data-table.js';
import { DialogButton } from '../../design/dialog.js';
import { Empty } from '../../design/page.js';
import { PagedTable } from '../../design/paged.js';
import { PlayerName } from '../../design/player-name.js';
import { tournamentPages } from '../../tournaments/tournament-queries.js';
import { EntrantImportDialog } from '../entries/import-dialog.js';
import type { Ask, Entrant } from './entrant.js';
import { EnterDialog } from './member-dialogs.js';
import { PlayerMenu } from './player-menu.js';
import { playerWords } from './player-words.js';
import { recordAddOn } from './purchase-dialogs.js';
import './players.css';

interface Props {
  view: TournamentView;
  ask: Ask;
  /** Takes the player to the tables, for the second tap. */
  onMove: (entrant: Entrant) => void;
}

export function Players({ view, ask, onMove }: Props): ReactNode {
  const { id, mode } = view;
  const [search, setSearch] = useState<string>();
  const [chosen, choose] = useState<Standing | null>(null);
  const isSelling = mode === 'live' && (view.isRebuyOpen || view.isAddOnOpen);
  const chipsColumn = figureColumn<Standing>('Chips', ({ chipCount }) => chipCount > 0 && chips(chipCount));
  const columns: Column<Standing>[] = [
    mainColumn('Player', (player) => (
      <>
        <PlayerName player={player} />
        <p className="soft wrapped">{playerWords(view, player)}</p>
      </>
    )),
    isSelling ? minor(chipsColumn) : chipsColumn,
  ];

  return (
    <>
      <div className="players-tools cluster">
        <input
          className="input"
          type="search"
          aria-label="Find a player"
          placeholder="Find a player"
          maxLength={60}
          onChange={({ target }) => setSearch(target.value.trim() || undefined)}
        />
        {mode === 'live' && view.isRegistrationOpen && (
          <>
            <DialogButton dialog={(close) => <EntrantImportDialog id={id} onClose={close} />}>
              Enter a list
            </DialogButton>
            <DialogButton
              tone="primary"
              dialog={(close) => <EnterDialog view={view} ask={ask} onClose={close} />}
            >
              Enter a player
            </DialogButton>
          </>
        )}
      </div>
      <PagedTable
        query={tournamentPages(view, 'tournamentPlayers', { id, search })}
        empty={<Empty title={search ? 'Nobody has that name' : 'Nobody has entered yet'} />}
        label="Players"
        columns={columns}
        actions={(player) => (
          <>
            {isSelling && <SaleButton view={view} player={player} ask={ask} />}
            <IconButton icon="menu" label={`More for ${player.name}`} onClick={() => choose(player)} />
          </>
        )}
        keyOf={(player) => player.id}
      />
      {chosen && (
        <PlayerMenu view={view} listed={chosen} ask={ask} onMove={onMove} onClose={() => choose(null)} />
      )}
    </>
  );
}

/**
 * A queue forms at the break, so an add-on is one tap. Its button stays in its place, and the rows do not move.
 * Rebuy's place is kept empty beside it, since the break may begin under a finger that is on its way there.
 */
function SaleButton({ view, player, ask }: Pick<Props, 'view' | 'ask'> & { player: Standing }): ReactNode {
  const { name, status, hasAddOn, mayAddOn, mayRebuy, rebuys } = player;
  if (view.isAddOnOpen) {
    if (!mayAddOn && !hasAddOn) return null;
    return (
      <div className="add-on-sale">
        <SendButton
          tone={hasAddOn ? 'plain' : 'primary'}
          disabled={hasAddOn}
          aria-label={hasAddOn ? `Taken by ${name}` : `Add-on for ${name}`}
          send={() => recordAddOn(view.id, player.id)}
        >
          {hasAddOn ? 'Taken' : 'Add-on'}
        </SendButton>
        {view.rebuy && <span className="button">Rebuy</span>}
      </div>
    );
  }
  // A last count above the starting stack may be old, so it does not hide the button.
  const isOffered = status === 'finished' ? mayRebuy : rebuys < (view.rebuy?.max ?? 0);
  return (
    isOffered && (
      <Button aria-label={`Rebuy for ${name}`} onClick={() => ask({ to: 'rebuy', entrant: player })}>
        Rebuy
      </Button>
    )
  );
}
