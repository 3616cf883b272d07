import type { FoundMember, Standing, TournamentView } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Button } from '../../design/button.js';
import { Confirm } from '../../design/confirm.js';
import { Field } from '../../design/field.js';
import { QueryStatus } from '../../design/page.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { entrantNamesLike } from '../known-names.js';
import { repeatsIn, useRepeatWarning } from '../repeat-warning.js';
import { type Ask, type EntrantProps, nextStepFor } from './entrant.js';

const MEMBERS_SHOWN = 6;
const WHY_LINK = 'A member finds the event under their own tournaments, and its points go to their account.';

interface MatchesProps {
  search: string | undefined;
  picked: FoundMember | null;
  onPick: (member: FoundMember | null) => void;
}

function MatchingMembers({ search, picked, onPick }: MatchesProps): ReactNode {
  const query = useQuery(routeQuery('findMembers', { search, limit: MEMBERS_SHOWN }));
  const members = picked ? [picked] : query.data?.items;
  return (
    <div className="stack tight member-matches" role="group" aria-label="Members">
      <h3>{picked ? 'Linked to this member' : 'Tap a member to link them'}</h3>
      <QueryStatus query={query} />
      {members?.length === 0 && <p className="soft">No member has that name.</p>}
      <div className="button-grid name-choices">
        {members?.map((member) => (
          <Button
            key={member.id}
            aria-pressed={member === picked}
            onClick={() => onPick(picked ? null : member)}
          >
            <bdi className="clipped">
              {member.name}
              {member.isGuest && ' (guest)'}
            </bdi>
          </Button>
        ))}
      </div>
    </div>
  );
}

export function EnterDialog({
  view,
  ask,
  onClose,
}: {
  view: TournamentView;
  ask: Ask;
  onClose: () => void;
}): ReactNode {
  const { id } = view;
  const [name, setName] = useState('');
  const [member, setMember] = useState<FoundMember | null>(null);
  const warning = useRepeatWarning('player');
  const enter = async (data: FormData): Promise<Standing> => {
    warning.check(data, repeatsIn([name], await entrantNamesLike(id, name)));
    return client.api.enterPlayer({ id, name, accountId: member?.id });
  };
  const close = (player?: Standing): void => {
    onClose();
    ask(nextStepFor(view, player));
  };
  const pick = (picked: FoundMember | null): void => {
    setMember(picked);
    if (picked) setName(picked.name);
  };
  return (
    <Confirm title="Enter a player" action="Enter" onSubmit={enter} onClose={close}>
      <Field
        label="Name"
        name="name"
        required
        maxLength={60}
        autoComplete="off"
        value={name}
        onChange={setName}
      />
      <MatchingMembers search={name.trim() || undefined} picked={member} onPick={pick} />
      {warning.box}
    </Confirm>
  );
}

export function LinkDialog({ view: { id }, entrant, ask }: EntrantProps): ReactNode {
  const [search, setSearch] = useState(entrant.name);
  const [member, setMember] = useState<FoundMember | null>(null);
  const link = async (): Promise<void> => {
    if (!member) throw new Error('Tap the member’s name.');
    await client.api.changeEntrant({ id, playerId: entrant.id, accountId: member.id });
  };
  return (
    <Confirm
      title={`Which member is ${entrant.name}?`}
      action="Link them"
      onSubmit={link}
      onClose={() => ask(null)}
    >
      <Field
        label="Search the members"
        hint={WHY_LINK}
        type="search"
        maxLength={60}
        value={search}
        onChange={setSearch}
      />
      <MatchingMembers search={search.trim() || undefined} picked={member} onPick={setMember} />
    </Confirm>
  );
}

export function UnlinkDialog({ view: { id }, entrant, ask }: EntrantProps): ReactNode {
  const { accountId } = entrant;
  const found = useQuery(routeQuery('findMembers', { search: accountId ?? undefined })).data?.items;
  const member = found?.find((each) => each.id === accountId);
  return (
    <Confirm
      title={`Unlink ${entrant.name}?`}
      action="Unlink them"
      onSubmit={() => client.api.changeEntrant({ id, playerId: entrant.id, accountId: null })}
      onClose={() => ask(null)}
    >
      <p>
        The entry stays, but is no longer <bdi>{member?.name ?? 'the member'}</bdi>’s.
      </p>
    </Confirm>
  );
}
