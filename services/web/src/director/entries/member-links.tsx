import type { AnswerOf } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Checkbox } from '../../design/field.js';
import { textOf } from '../../design/form.js';
import { client } from '../../state/client.js';

export type NameMatch = AnswerOf<'matchMembers'>['matches'][number];

const fieldOf = (name: string): string => `member ${name}`;

/** The director's ticks, by member id. */
export type Ticks = Readonly<Record<string, boolean>>;

/** A guest may take any free name, so a guest starts unticked. */
export function isTicked({ member }: NameMatch, ticks: Ticks): boolean {
  return ticks[member.id] ?? !member.isGuest;
}

interface Props {
  matches: readonly NameMatch[];
  ticks: Ticks;
  onChange: (ticks: Ticks) => void;
}

/** Offers to link each listed name to the member who has it. */
export function MemberLinks({ matches, ticks, onChange }: Props): ReactNode {
  if (matches.length === 0) return null;
  return (
    <section className="stack tight">
      <h3>Link to members of the same name</h3>
      <p className="soft">
        The event then shows on their phones and in their history. Untick anyone who only shares a member’s
        name.
      </p>
      <div className="field-row">
        {matches.map((match) => {
          const { id, name, isGuest } = match.member;
          return (
            <Checkbox
              key={match.name}
              label={isGuest ? `${name} (guest)` : name}
              name={fieldOf(match.name)}
              value={id}
              checked={isTicked(match, ticks)}
              onChange={(isOn) => onChange({ ...ticks, [id]: isOn })}
            />
          );
        })}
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
