import type { BalanceSuggestion, TournamentView } from '@cardroom/client';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { DialogButton } from '../../design/dialog.js';
import { Empty } from '../../design/page.js';
import { Paged } from '../../design/paged.js';
import { Segments } from '../../design/segments.js';
import { useSaved } from '../../state/saved.js';
import { tournamentPages } from '../../tournaments/tournament-queries.js';
import { LoadBlueprintDialog, SaveBlueprintDialog } from '../blueprints/floor-dialogs.js';
import { useIsPlayingHost } from '../playing-host.js';
import type { Ask, Entrant } from '../players/entrant.js';
import { TableCard } from './table-card.js';
import { AddTableDialog } from './table-dialogs.js';
import { TapBar } from './tap-bar.js';
import { Unseated } from './unseated.js';
import { useTaps } from './use-taps.js';
import './floor.css';

const LAYOUTS = { oval: 'Ovals', list: 'List' };
const TABLES_A_PAGE = 48;

interface Props {
  view: TournamentView;
  suggestions: readonly BalanceSuggestion[];
  picked: Entrant | null;
  ask: Ask;
  onPick: (entrant: Entrant | null) => void;
  onBreak: (tableId: string) => void;
}

export function Floor({ view, suggestions, picked, ask, onPick, onBreak }: Props): ReactNode {
  const { id, mode, status, tableCount } = view;
  const [savedLayout, choose] = useSaved('floor');
  const layout = savedLayout === 'list' ? 'list' : 'oval';
  const query = tournamentPages(view, 'tournamentTables', { id, limit: TABLES_A_PAGE });
  const shown = useInfiniteQuery(query).data;
  const taps = useTaps(id, picked, onPick);
  const isPlayingHost = useIsPlayingHost(view);
  const isOver = status === 'finished' || status === 'cancelled';

  return (
    <>
      <div className="floor-tools cluster">
        {tableCount > 0 && (
          <Segments label="Show tables as" options={LAYOUTS} value={layout} onChange={choose} />
        )}
        {mode === 'live' && (
          <div className="cluster">
            {!isOver && (
              <DialogButton
                dialog={(close) => <AddTableDialog view={view} tables={shown ?? []} onClose={close} />}
              >
                Add a table
              </DialogButton>
            )}
            {!isOver && (
              <DialogButton dialog={(close) => <LoadBlueprintDialog id={id} onClose={close} />}>
                Use a blueprint
              </DialogButton>
            )}
            {tableCount > 0 && (
              <DialogButton dialog={(close) => <SaveBlueprintDialog id={id} onClose={close} />}>
                Save as blueprint
              </DialogButton>
            )}
          </div>
        )}
      </div>
      {mode === 'live' && !isOver && view.unseatedPlayers > 0 && (
        <Unseated view={view} pickedId={picked?.id} onTap={taps.tapUnseated} />
      )}
      <Paged
        query={query}
        empty={
          <Empty title="No tables">
            {!isOver && (
              <p>
                {mode === 'live'
                  ? 'Add them one by one, or from a blueprint.'
                  : 'They open when play starts.'}
              </p>
            )}
          </Empty>
        }
      >
        {(tables) => (
          <fieldset
            className="floor"
            data-layout={layout}
            disabled={isOver || isPlayingHost}
            aria-label="Tables"
          >
            {tables.map((table) => (
              <TableCard
                key={table.id}
                view={view}
                table={table}
                layout={layout}
                pickedId={picked?.id}
                suggestions={suggestions}
                onTap={(seat) => taps.tapSeat(table, seat)}
                onBreak={() => onBreak(table.id)}
              />
            ))}
          </fieldset>
        )}
      </Paged>
      {!isOver && !isPlayingHost && tableCount > 0 && view.playersLeft > 0 && (
        <TapBar view={view} picked={picked} taps={taps} ask={ask} />
      )}
    </>
  );
}
