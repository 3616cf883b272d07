import type { Player } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Icon } from '../design/icon.js';
import { NoteDialog } from './note-dialog.js';
import { COLOR_NAMES, NOTES } from './notes.js';
import './notes.css';

interface SeatNotes {
  overPlate: (player: Player) => ReactNode;
  /** It belongs to the table and not to a seat, so that what is being typed outlasts the player's leaving. */
  noteDialog: ReactNode;
}

/** Makes each name plate a button for the viewer's note on that player, and marks the plates that have one. */
export function useSeatNotes(): SeatNotes {
  const [about, setAbout] = useState<Player | null>(null);
  return {
    overPlate: (player) => <SeatNote player={player} onOpen={() => setAbout(player)} />,
    noteDialog: about && <NoteDialog player={about} onClose={() => setAbout(null)} />,
  };
}

function SeatNote({ player, onOpen }: { player: Player; onOpen: () => void }): ReactNode {
  const written = useQuery(NOTES).data?.find((note) => note.player.id === player.id);
  const words = [written?.color && COLOR_NAMES[written.color], written?.note].filter(Boolean).join(': ');
  return (
    <button
      type="button"
      className="seat-note"
      data-note-color={written && (written.color ?? 'none')}
      aria-label={`${written ? 'Your note' : 'Write a note'} on ${player.name}`}
      title={words || `Write a note on ${player.name}`}
      onClick={onOpen}
    >
      <span className="seat-note-mark">
        <Icon name="note" />
      </span>
    </button>
  );
}
