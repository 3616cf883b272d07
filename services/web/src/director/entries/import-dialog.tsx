import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { toast } from '../../design/toasts.js';
import type { Entry } from '../../sheets/read-sheet.js';
import { SheetDialog } from '../../sheets/sheet-dialog.js';
import { ENTRANTS } from '../../sheets/uses.js';
import { client } from '../../state/client.js';
import { ofTournament } from '../../tournaments/tournament-queries.js';
import { counted } from '../../tournaments/tournament-words.js';
import { entrantNames } from '../known-names.js';
import { repeatsIn, useRepeatWarning } from '../repeat-warning.js';

/** The most that one request takes. */
const NAMES_AT_ONCE = 500;

export function EntrantImportDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const entered = useQuery({
    queryKey: [...ofTournament(id), 'names'],
    queryFn: () => entrantNames(id),
  }).data;
  const warning = useRepeatWarning('player');
  const enter = async (entries: readonly Entry[], data: FormData): Promise<void> => {
    const names = entries.map(({ name }) => name);
    // The preview leaves repeats out, but not a name that is typed beside a doubtful row.
    warning.check(data, repeatsIn(names, await entrantNames(id)));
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
    >
      {warning.box}
    </SheetDialog>
  );
}
