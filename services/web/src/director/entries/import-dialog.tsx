import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { counted } from '../../chips/amounts.js';
import { toast } from '../../design/toasts.js';
import { sameness } from '../../sheets/names.js';
import type { Entry } from '../../sheets/read-sheet.js';
import { SheetDialog } from '../../sheets/sheet-dialog.js';
import type { Checked } from '../../sheets/use-check.js';
import { ENTRANTS } from '../../sheets/uses.js';
import { client } from '../../state/client.js';
import { ofTournament } from '../../tournaments/tournament-queries.js';
import { entrantNames } from '../known-names.js';
import { namesWords, repeatsIn, useRepeatWarning } from '../repeat-warning.js';
import { isTicked, linkTicked, MemberLinks, type NameMatch, type Ticks } from './member-links.js';

/** The most that one request takes. */
const NAMES_AT_ONCE = 500;

function inBatches(names: readonly string[]): string[][] {
  const count = Math.ceil(names.length / NAMES_AT_ONCE);
  return Array.from({ length: count }, (_, at) => names.slice(at * NAMES_AT_ONCE, (at + 1) * NAMES_AT_ONCE));
}

/** A name that is listed twice cannot say which entrant is the member, so it is not looked up. */
async function findMembers(entries: readonly Entry[]): Promise<Checked & { members: NameMatch[] }> {
  const listed = entries.map(({ name }) => name);
  const repeats = new Set(repeatsIn(listed).map(sameness));
  const members = [];
  for (const names of inBatches(listed.filter((name) => !repeats.has(sameness(name)))))
    members.push(...(await client.api.matchMembers({ names })).matches);
  return { refused: [], members };
}

export function EntrantImportDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const entered = useQuery({
    queryKey: [...ofTournament(id), 'names'],
    queryFn: () => entrantNames(id),
  }).data;
  const [ticks, setTicks] = useState<Ticks>({});
  const warning = useRepeatWarning('player');
  const enter = async (entries: readonly Entry[], data: FormData): Promise<void> => {
    const names = entries.map(({ name }) => name);
    // The preview leaves repeats out, but not a name that is typed beside a doubtful row.
    warning.check(data, repeatsIn(names, await entrantNames(id)));
    const entrants = [];
    for (const batch of inBatches(names))
      entrants.push(...(await client.api.enterPlayers({ id, names: batch })).players);
    const { linked, failed } = await linkTicked(id, entrants, data);
    const links = linked.length > 0 ? `, and linked ${counted(linked.length, 'member')}` : '';
    toast(`Entered ${counted(names.length, 'player')}${links}.`, 'gain');
    if (failed.length > 0)
      toast(`Could not link ${namesWords(failed)}. Link them from the list of players.`, 'loss');
  };

  return (
    <SheetDialog
      title="Enter a list"
      wanted={ENTRANTS}
      action={(count, answer) => {
        // The boxes may be out of sight in a long list, so the button says that it links.
        const links = answer?.members.filter((match) => isTicked(match, ticks)).length ?? 0;
        return `Enter ${counted(count, 'player')}${links > 0 ? ` and link ${links}` : ''}`;
      }}
      entered={entered}
      check={findMembers}
      afterPreview={({ members }) => <MemberLinks matches={members} ticks={ticks} onChange={setTicks} />}
      onSubmit={enter}
      onClose={onClose}
    >
      {warning.box}
    </SheetDialog>
  );
}
