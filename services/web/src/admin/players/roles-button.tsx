import type { AccountRecord, StaffRole } from '@cardroom/client';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../design/confirm.js';
import { Checkbox } from '../../design/field.js';
import { Notice } from '../../design/notice.js';
import { change } from '../../design/toasts.js';
import { client } from '../../state/client.js';

export interface RoleChoice<Role> {
  readonly role: Role;
  readonly label: string;
  readonly hint: string;
}

// The admin role is changed last, so that an admin who gives it up can still make the other changes.
export const STAFF_ROLES: readonly RoleChoice<StaffRole>[] = [
  { role: 'floor', label: 'Floor', hint: 'Keeps order at tables and in chat, and touches no chips' },
  { role: 'director', label: 'Director', hint: 'Runs tournaments' },
  { role: 'finance', label: 'Finance', hint: 'Reads the books, and posts deposits and withdrawals' },
  { role: 'admin', label: 'Admin', hint: 'Has every role, and this page' },
];

export function RolesButton({ account }: { account: AccountRecord }): ReactNode {
  const { player, kind, roles, isLinked, hasPassword } = account;
  const save = async (data: FormData): Promise<void> => {
    for (const { role } of STAFF_ROLES) {
      if (data.has(role) === roles.includes(role)) continue;
      await client.api[data.has(role) ? 'grantRole' : 'revokeRole']({ id: player.id, role });
    }
  };
  return (
    <ConfirmButton
      label="Roles"
      size="small"
      aria-label={`Roles of ${player.name}`}
      title={`Roles of ${player.name}`}
      action="Save"
      onSubmit={(data) => change(save(data), 'The roles are saved.')}
    >
      {kind === 'guest' && (
        <Notice tone="brass">
          A guest cannot sign in again, so a role would be lost with their browser. Ask them to add a password
          on their Account page first.
        </Notice>
      )}
      {isLinked && !hasPassword && (
        <Notice tone="brass">
          A site’s key cannot sign staff in. If that is how they come in, give them a reset link too, to set a
          password.
        </Notice>
      )}
      {STAFF_ROLES.map(({ role, label, hint }) => (
        <Checkbox
          key={role}
          name={role}
          label={label}
          hint={hint}
          defaultChecked={roles.includes(role)}
          disabled={kind === 'guest' && !roles.includes(role)}
        />
      ))}
    </ConfirmButton>
  );
}
