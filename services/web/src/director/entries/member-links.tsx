import type { AnswerOf } from '@cardroom/client';
import type { ReactNode } from 'react';
import { counted } from '../../chips/amounts.js';
import { Checkbox } from '../../design/field.js';
import { textOf } from '../../design/form.js';
import { client } from '../../state/client.js';

export type NameMatch = AnswerOf<'matchMembers'>['matches'][number];

const fieldOf = (name: string): string => `member ${name}`;

/** Offers to link each listed name to the member who has it. A guest may take any free name, so theirs starts unticked. */
export function MemberLinks({ matches }: { matches: readonly NameMatch[] }): ReactNode {
  if (matches.length === 0) return null;
  return (
    <section className="stack tight" role="group" aria-label="Link to members">
      <h3>Link {counted(matches.length, 'name')} to members</h3>
      <p className="soft">
        The event then shows on their phones and in their history. Untick anyone who only shares a member’s
        name.
      </p>
      <div className="field-row">
        {matches.map(({ name, member }) => (
          <Checkbox
            key={name}
            label={member.isGuest ? `${member.name} (guest)` : member.name}
            name={fieldOf(name)}
            value={member.id}
            defaultChecked={!member.isGuest}
          />
        ))}
      </div>
    </section>
  );
}

/** Links the entrants whose box is ticked. It never throws, since they are entered whether or not it works. */
export async function linkTicked(
  id: string,
  entrants: readonly { id: string; name: string }[],
  data: FormData,
): Promise<{ linked: string[]; failed: string[] }> {
  const linked: string[] = [];
  const failed: string[] = [];
  for (const { id: playerId, name } of entrants) {
    const accountId = textOf(data, fieldOf(name));
    if (!accountId) continue;
    await client.api.changeEntrant({ id, playerId, accountId }).then(
      () => linked.push(name),
      () => failed.push(name),
    );
  }
  return { linked, failed };
}
