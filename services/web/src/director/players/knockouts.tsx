import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Button } from '../../design/button.js';
import { Confirm } from '../../design/confirm.js';
import { Field } from '../../design/field.js';
import { QueryStatus } from '../../design/page.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { ofTournament } from '../../tournaments/tournament-queries.js';
import type { EntrantProps } from './entrant.js';

/** The most players that are listed at once. A search finds the rest. */
const SHOWN_MAX = 24;

export interface Named {
  id: string;
  name: string;
}

interface PickerProps {
  label: string;
  among: readonly Named[];
  picked: readonly Named[];
  onChange: (picked: Named[]) => void;
}

/** Who won a player's last pot: one name, or several where it was split. */
export function WinnerPicker({ label, among, picked, onChange }: PickerProps): ReactNode {
  const isPicked = ({ id }: Named): boolean => picked.some((other) => other.id === id);
  const toggle = (player: Named): void =>
    onChange(isPicked(player) ? picked.filter(({ id }) => id !== player.id) : [...picked, player]);
  const unlisted = picked.filter(({ id }) => !among.some((other) => other.id === id));
  return (
    <div className="stack tight" role="group" aria-label={label}>
      <h3 className="clipped">{label}</h3>
      <div className="button-grid name-choices">
        {[...among, ...unlisted].map((player) => (
          <Button key={player.id} aria-pressed={isPicked(player)} onClick={() => toggle(player)}>
            <bdi className="clipped">{player.name}</bdi>
          </Button>
        ))}
      </div>
    </div>
  );
}

/** For a bust that named nobody. The winner may have moved or gone out since, so anyone can be named. */
export function KnockoutDialog({ view: { id, players }, entrant, ask }: EntrantProps): ReactNode {
  const [search, setSearch] = useState<string>();
  const [picked, pick] = useState<Named[]>([]);
  const query = useQuery(routeQuery('tournamentPlayers', { id, search, limit: SHOWN_MAX }, ofTournament(id)));
  const record = async (): Promise<void> => {
    if (picked.length === 0) throw new Error('Tap the name of whoever won the pot.');
    await client.api.claimKnockout({ id, playerId: entrant.id, by: picked.map((winner) => winner.id) });
  };
  return (
    <Confirm
      title={`Who knocked ${entrant.name} out?`}
      action="Record the knockout"
      onSubmit={record}
      onClose={() => ask(null)}
    >
      {players > SHOWN_MAX && (
        <Field
          label="Search by name"
          type="search"
          maxLength={60}
          onChange={(text) => setSearch(text.trim() || undefined)}
        />
      )}
      <QueryStatus query={query} />
      <WinnerPicker
        label="Knocked out by"
        among={query.data?.items.filter((other) => other.id !== entrant.id) ?? []}
        picked={picked}
        onChange={pick}
      />
      <p className="soft">Tap several names if the pot was split.</p>
    </Confirm>
  );
}
