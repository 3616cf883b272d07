import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Confirm } from '../../design/confirm.js';
import { Checkbox, ChipsField, FieldRow } from '../../design/field.js';
import { numberOf } from '../../design/form.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { ofTournament } from '../../tournaments/tournament-queries.js';
import { seatWords } from '../../tournaments/tournament-words.js';
import { entrantAt, type EntrantProps } from './entrant.js';
import { type Named, WinnerPicker } from './knockouts.js';
import '../../lobby/more-options.css';

export function BustDialog({ view, entrant, ask }: EntrantProps): ReactNode {
  const { id, bounty, seasonId, isRebuyOpen } = view;
  const { tableId } = entrant;
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [winners, setWinners] = useState<Partial<Record<string, Named[]>>>({});
  const { data: table } = useQuery({
    ...routeQuery('tournamentTable', { id, tableId: tableId ?? '' }, ofTournament(id)),
    enabled: tableId !== null,
  });
  const mates = (table?.seats.flatMap((seat) => entrantAt(table, seat) ?? []) ?? []).filter(
    (mate) => mate.id !== entrant.id,
  );
  // In hand-for-hand, whoever has gone out at this table in this round went out in the same hand.
  const earlier = table?.roundBusts.filter(({ playerId }) => playerId !== entrant.id) ?? [];
  const going = [entrant, ...mates.filter((mate) => ticked.includes(mate.id))];
  const staying = mates.filter((mate) => !ticked.includes(mate.id));
  const winnersOf = (playerId: string): Named[] =>
    winners[playerId]?.filter((winner) => !ticked.includes(winner.id)) ?? [];
  const byOf = (playerId: string): string[] => winnersOf(playerId).map((winner) => winner.id);
  const out = [
    ...earlier,
    ...going.map((player) => ({
      playerId: player.id,
      playerName: player.name,
      startingStack: null,
    })),
  ];
  const record = (data: FormData): Promise<unknown> => {
    if (out.length === 1) return client.api.bustPlayer({ id, playerId: entrant.id, by: byOf(entrant.id) });
    const players = out.map(({ playerId }) => ({
      playerId,
      startingStack: numberOf(data, playerId) ?? 0,
      by: byOf(playerId),
    }));
    return client.api.bustPlayers({ id, players });
  };
  return (
    <Confirm
      title={`Is ${entrant.name} out?`}
      action="Record the bust"
      onSubmit={record}
      onClose={() => ask(null)}
    >
      <p className="soft">
        {seatWords(entrant)}. A mistake can be taken back in the Players tab.
        {isRebuyOpen && ' They can still rebuy there.'}
      </p>
      {(bounty ?? seasonId) !== null && (
        <>
          {going.map((player) => (
            <WinnerPicker
              key={player.id}
              label={going.length > 1 ? `${player.name} was knocked out by` : 'Knocked out by'}
              among={staying}
              picked={winnersOf(player.id)}
              onChange={(picked) => setWinners({ ...winners, [player.id]: picked })}
            />
          ))}
          <p className="soft">Tap several names if the pot was split. You can also name them later.</p>
        </>
      )}
      <details className="more-options">
        <summary>Others went out in the same hand</summary>
        <div className="stack">
          <FieldRow>
            {mates.map((mate) => (
              <Checkbox
                key={mate.id}
                label={mate.name}
                onChange={(isOut) =>
                  setTicked(isOut ? [...ticked, mate.id] : ticked.filter((id) => id !== mate.id))
                }
              />
            ))}
          </FieldRow>
        </div>
      </details>
      {out.length > 1 && (
        <>
          <p className="soft">
            {earlier.length > 0 &&
              'This table has had another bust in this hand. If that was an earlier hand, mark it complete first. '}
            Whoever began the hand with more chips places higher.
          </p>
          {out.map(({ playerId, playerName, startingStack }) => (
            <ChipsField
              key={playerId}
              label={`${playerName} began with`}
              name={playerId}
              required
              min={1}
              defaultValue={startingStack ?? undefined}
            />
          ))}
        </>
      )}
    </Confirm>
  );
}
