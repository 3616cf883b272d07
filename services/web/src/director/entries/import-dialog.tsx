import { everyItem } from '@cardroom/client';
import { type ReactNode, useCallback } from 'react';
import { toast } from '../../design/toasts.js';
import type { Entry } from '../../sheets/read-sheet.js';
import { SheetDialog } from '../../sheets/sheet-dialog.js';
import { ENTRANTS } from '../../sheets/uses.js';
import { client } from '../../state/client.js';
import { counted } from '../../tournaments/tournament-words.js';
import { useKept } from '../../tournaments/use-kept.js';

/** The most that one request takes. */
const NAMES_AT_ONCE = 500;

export function ImportDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const loadEntered = useCallback(() => enteredNames(id), [id]);
  const entered = useKept(id, loadEntered).value;
  const enter = async (entries: readonly Entry[]): Promise<void> => {
    const names = entries.map(({ name }) => name);
    for (let at = 0; at < names.length; at += NAMES_AT_ONCE)
      await client.api.enterPlayers({ id, names: names.slice(at, at + NAMES_AT_ONCE) });
    toast(`Entered ${counted(names.length, 'player')}.`, 'gain');
  };

  return (
    <SheetDialog
      title="Enter a list"
      wanted={ENTRANTS}
      action={(count) => `Enter ${counted(count, 'player')}`}
      entered={entered}
      onSubmit={enter}
      onClose={onClose}
    />
  );
}

async function enteredNames(id: string): Promise<string[]> {
  const names: string[] = [];
  for await (const { name, status } of everyItem((cursor) => client.api.tournamentPlayers({ id, cursor })))
    if (status !== 'withdrawn') names.push(name);
  return names;
}
