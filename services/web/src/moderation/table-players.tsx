import { everyItem, type Player } from '@cardroom/client';
import { type ReactNode, useCallback, useState } from 'react';
import { change, useChanges } from '../admin/changes.js';
import { Button } from '../design/button.js';
import { Confirm } from '../design/confirm.js';
import { Check } from '../design/field.js';
import { Notice } from '../design/notice.js';
import { PlayerName } from '../design/player-name.js';
import { toastFailure } from '../design/toasts.js';
import { client } from '../state/client.js';
import { useAnswer } from '../state/use-answer.js';

async function loadBarred(id: string): Promise<Player[]> {
  const players = [];
  for await (const player of everyItem((cursor) => client.api.barredPlayers({ id, cursor, limit: 100 })))
    players.push(player);
  return players;
}

function PlayerRow({ player, verb, act }: { player: Player; verb: string; act: () => void }): ReactNode {
  return (
    <div className="spread">
      <PlayerName player={player} />
      <Button size="small" tone="quiet" aria-label={`${verb} ${player.name}`} onClick={act}>
        {verb}
      </Button>
    </div>
  );
}

/** For a table's host and for staff: those who can be removed, and those who can be let back. */
export function TablePlayers({ id, seated }: { id: string; seated: readonly Player[] }): ReactNode {
  const [removing, setRemoving] = useState<Player | null>(null);
  const { value: barred = [], failure } = useAnswer(
    useCallback(() => loadBarred(id), [id]),
    useChanges(),
  );
  const remove = (playerId: string, bar: boolean): Promise<void> =>
    change(client.api.removePlayer({ id, playerId, bar }), 'The player is removed.');
  const letBack = (playerId: string): void =>
    toastFailure(change(client.api.unbarPlayer({ id, playerId }), 'They may come back.'));
  return (
    <>
      {seated.map((player) => (
        <PlayerRow key={player.id} player={player} verb="Remove" act={() => setRemoving(player)} />
      ))}
      {failure && <Notice tone="loss">{failure}</Notice>}
      {barred.length > 0 && <h3>Kept out</h3>}
      {barred.map((player) => (
        <PlayerRow key={player.id} player={player} verb="Let back" act={() => letBack(player.id)} />
      ))}
      {removing && (
        <Confirm
          title="Remove this player?"
          action="Remove and cash out"
          onSubmit={(data) => remove(removing.id, data.has('bar'))}
          onClose={() => setRemoving(null)}
        >
          <p>
            <bdi>{removing.name}</bdi> loses the seat and keeps the chips.
          </p>
          <Check name="bar" label="Keep them from sitting, watching or chatting here" />
        </Confirm>
      )}
    </>
  );
}
