import type { PlayerNote } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { DialogButton } from '../design/dialog.js';
import { Field } from '../design/field.js';
import { Empty, QueryStatus } from '../design/page.js';
import { PlayerName } from '../design/player-name.js';
import { when } from '../state/when.js';
import { NoteDialog } from './note-dialog.js';
import { COLOR_NAMES, NOTES } from './notes.js';
import './notes.css';

export function NotesTab(): ReactNode {
  const notes = useQuery({ ...NOTES, refetchOnMount: 'always' });
  const [search, setSearch] = useState('');
  if (!notes.data) return <QueryStatus query={notes} />;
  if (notes.data.length === 0) {
    return (
      <Empty title="No notes yet">
        <p>Press a player’s name at a table, or in a replay, to write one. Only you see it.</p>
      </Empty>
    );
  }
  const wanted = search.trim().toLowerCase();
  const found = notes.data
    .filter(({ player, note, color }) => [player.name, note, color].join('\n').toLowerCase().includes(wanted))
    .sort((one, other) => other.updatedAt - one.updatedAt);
  return (
    <>
      <Field type="search" label="Find by name, words or colour" value={search} onChange={setSearch} />
      {found.length === 0 && <Empty title="No note has that in it" />}
      <ul className="note-list stack" aria-label="Your notes">
        {found.map((note) => (
          <NoteItem key={note.player.id} {...note} />
        ))}
      </ul>
    </>
  );
}

function NoteItem({ player, note, color, updatedAt }: PlayerNote): ReactNode {
  return (
    <li className="surface" data-note-color={color ?? 'none'}>
      <div className="spread">
        <b className="clipped">
          <PlayerName player={player} />
        </b>
        <DialogButton
          size="small"
          aria-label={`Edit your note on ${player.name}`}
          dialog={(close) => <NoteDialog player={player} onClose={close} />}
        >
          Edit
        </DialogButton>
      </div>
      {note && <p dir="auto">{note}</p>}
      <small className="soft">
        {color && `${COLOR_NAMES[color]} · `}
        {when(updatedAt)}
      </small>
    </li>
  );
}
