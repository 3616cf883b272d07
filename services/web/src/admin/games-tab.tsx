import type { GameSwitch } from '@cardroom/client';
import type { ReactNode } from 'react';
import { type Column, mainColumn } from '../design/data-table.js';
import { Badge } from '../design/notice.js';
import { PagedTable } from '../design/paged.js';
import { ALL_GAME_NAMES, GAME_NAMES } from '../games/game-words.js';
import { client } from '../state/client.js';
import { pagesQuery } from '../state/queries.js';
import { when } from '../state/when.js';
import { AskingButton } from './asking-button.js';

const COLUMNS: Column<GameSwitch>[] = [
  mainColumn('Game', ({ game, disabled }) => (
    <div className="admin-subject">
      <span className="cluster">
        <b>{ALL_GAME_NAMES[game]}</b>
        {disabled && <Badge tone="loss">Disabled</Badge>}
      </span>
      {disabled && (
        <span className="soft">
          <bdi>{disabled.reason}</bdi> · <bdi>{disabled.by}</bdi>, {when(disabled.at)}
        </span>
      )}
    </div>
  )),
];

export function GamesTab(): ReactNode {
  return (
    <>
      <p className="soft">
        Disable a game to stop it for now, with a reason that players see. The Room tab chooses which games
        the room offers at all.
      </p>
      <PagedTable
        query={pagesQuery('gameSwitches', {})}
        label="Games"
        columns={COLUMNS}
        actions={(row) => <SwitchButton {...row} />}
        keyOf={({ game }) => game}
      />
    </>
  );
}

function SwitchButton({ game, disabled }: GameSwitch): ReactNode {
  const name = ALL_GAME_NAMES[game];
  const isPoker = game in GAME_NAMES;
  return disabled ? (
    <AskingButton
      verb="Enable"
      subject={name}
      done={`${name} is on offer.`}
      act={() => client.api.enableGame({ game })}
    >
      Players can play it again.{isPoker && ' The tables that were paused for it are resumed.'}
    </AskingButton>
  ) : (
    <AskingButton
      verb="Disable"
      subject={name}
      done={`${name} is disabled.`}
      isDanger
      wantsReason
      act={(reason) => client.api.disableGame({ game, reason })}
    >
      {isPoker
        ? 'Every cash table that deals it pauses after its hand, and takes no buy-in. Players can still cash out. Tournaments that exist go on.'
        : 'It takes no new bet. Bets that are already placed are settled as usual.'}{' '}
      Players see the reason.
    </AskingButton>
  );
}
