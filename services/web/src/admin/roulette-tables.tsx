import type { RouletteView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { type Column, figureColumn, mainColumn, minor } from '../design/data-table.js';
import { PagedTable } from '../design/paged.js';
import { client } from '../state/client.js';
import { pagesQuery } from '../state/queries.js';
import { AskingButton } from './asking-button.js';
import { GameLogLink } from './game-log-tab.js';

const COLUMNS: Column<RouletteView>[] = [
  mainColumn('Roulette table', ({ id, settings }) => (
    <div className="admin-subject">
      <b>
        <bdi>{settings.name}</bdi>
      </b>
      <code className="admin-code">{id}</code>
    </div>
  )),
  minor(figureColumn('Seated', ({ seated }) => seated)),
];

export function RouletteTables(): ReactNode {
  return (
    <PagedTable
      query={pagesQuery('rouletteTables', {})}
      label="Roulette tables"
      columns={COLUMNS}
      actions={({ id, settings: { name } }) => (
        <>
          <GameLogLink log="casino" id={id} name={name} />
          <AskingButton
            verb="Close"
            subject={name}
            done="The table is closed."
            isDanger
            act={() => client.api.closeRouletteTable({ id })}
          >
            Bets on a spin that is not yet drawn are refunded. A table cannot be opened again; to stop for a
            while, disable roulette.
          </AskingButton>
        </>
      )}
      keyOf={({ id }) => id}
    />
  );
}
