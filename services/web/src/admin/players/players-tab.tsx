import type { AccountGroup, AccountRecord } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { useHasRole } from '../../account/roles.js';
import { Button, LinkButton } from '../../design/button.js';
import { type Column, mainColumn, minor, textColumn } from '../../design/data-table.js';
import { SelectField } from '../../design/field.js';
import { Empty } from '../../design/page.js';
import { PagedTable } from '../../design/paged.js';
import { pagesQuery } from '../../state/queries.js';
import { useRoom } from '../../state/room.js';
import { when } from '../../state/when.js';
import { NewInvitationButton } from '../room/invitations-section.js';
import { SearchField, SearchForm, useSought } from '../search-form.js';
import { MemberBadges } from './member-badges.js';
import { MemberDialog } from './member-dialog.js';
import './players.css';

const AMONG: Record<AccountGroup | '', string> = {
  '': 'Everyone',
  members: 'Members',
  invited: 'No password yet',
  guests: 'Guests',
  staff: 'Staff',
  admins: 'Admins',
  banned: 'Banned',
};

const COLUMNS: Column<AccountRecord>[] = [
  mainColumn('Player', (account) => (
    <div className="member-line wrapped cluster">
      <b>
        <bdi>{account.player.name}</bdi>
      </b>
      <MemberBadges account={account} />
    </div>
  )),
  minor(textColumn('Joined', ({ createdAt }) => <span className="soft">{when(createdAt)}</span>)),
];

export function PlayersTab(): ReactNode {
  const search = useSought('search');
  const only = useSought('only') as AccountGroup | undefined;
  const [chosen, choose] = useState<AccountRecord | null>(null);
  const isAdmin = useHasRole('admin');
  const takesInvitations = useRoom()?.signUp !== 'closed';
  return (
    <>
      {isAdmin && (
        <div className="cluster">
          {takesInvitations && <NewInvitationButton />}
          <LinkButton href="/admin/imports">Import members</LinkButton>
        </div>
      )}
      <SearchForm action="Find">
        <SearchField label="Name or id" name="search" />
        <SelectField key={only} label="Among" name="only" options={AMONG} defaultValue={only} />
      </SearchForm>
      <PagedTable
        query={pagesQuery('findAccounts', { search, only, limit: 100 })}
        empty={<Empty title="No such player" />}
        label="Players"
        columns={COLUMNS}
        actions={(account) => (
          <Button
            size="small"
            aria-haspopup="dialog"
            aria-label={`Manage ${account.player.name}`}
            onClick={() => choose(account)}
          >
            Manage
          </Button>
        )}
        keyOf={({ player }) => player.id}
      />
      {chosen && <MemberDialog listed={chosen} onClose={() => choose(null)} />}
    </>
  );
}
