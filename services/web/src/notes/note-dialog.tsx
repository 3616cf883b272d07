import type { NoteColor, Player, PlayerNote } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ConfirmButton } from '../design/confirm.js';
import { Dialog } from '../design/dialog.js';
import { ListField } from '../design/field.js';
import { Form, textOf } from '../design/form.js';
import { QueryStatus } from '../design/page.js';
import { COLOR_NAMES, deleteNote, NOTES, writeNote } from './notes.js';
import './notes.css';

interface Props {
  player: Player;
  onClose: () => void;
}

export function NoteDialog({ player, onClose }: Props): ReactNode {
  // The form waits for the notes, so that an empty one is never saved over what was written.
  const notes = useQuery(NOTES);
  const written = notes.data?.find((note) => note.player.id === player.id);
  return (
    <Dialog title={`Note on ${player.name}`} onClose={onClose}>
      {notes.data ? (
        <NoteForm player={player} written={written} onClose={onClose} />
      ) : (
        <QueryStatus query={notes} />
      )}
    </Dialog>
  );
}

function NoteForm({ player, written, onClose }: Props & { written: PlayerNote | undefined }): ReactNode {
  const [color, setColor] = useState(written?.color ?? null);
  const save = async (data: FormData): Promise<void> => {
    const note = textOf(data, 'note').trim();
    await (note === '' && color === null ? deleteNote(player) : writeNote(player, note, color));
    onClose();
  };
  const choice = (value: NoteColor | null, name: string): ReactNode => (
    <label key={name} className="note-color" data-note-color={value ?? 'none'}>
      <input type="radio" name="color" checked={value === color} onChange={() => setColor(value)} />
      {name}
    </label>
  );
  return (
    <>
      <Form action="Save" onSubmit={save}>
        <ListField
          label="Note"
          name="note"
          wrap="soft"
          rows={5}
          maxLength={1000}
          dir="auto"
          defaultValue={written?.note}
        />
        <div className="cluster" role="radiogroup" aria-label="Colour">
          {choice(null, 'No colour')}
          {Object.entries(COLOR_NAMES).map(([value, name]) => choice(value as NoteColor, name))}
        </div>
        <p className="soft">Only you see this. All your notes are under History.</p>
      </Form>
      {written && (
        <ConfirmButton
          label="Delete the note"
          tone="danger"
          title="Delete the note?"
          action="Delete"
          onSubmit={() => deleteNote(player).then(onClose)}
        >
          <p>
            What you wrote about <bdi>{player.name}</bdi> cannot be brought back.
          </p>
        </ConfirmButton>
      )}
    </>
  );
}
