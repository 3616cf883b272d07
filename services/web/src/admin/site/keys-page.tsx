import type { ApiKey } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { ConfirmButton } from '../../design/confirm.js';
import { type Column, mainColumn } from '../../design/data-table.js';
import { Dialog, DialogButton } from '../../design/dialog.js';
import { Checkbox } from '../../design/field.js';
import { Badge } from '../../design/notice.js';
import { Empty } from '../../design/page.js';
import { PagedTable } from '../../design/paged.js';
import { change } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { pagesQuery } from '../../state/queries.js';
import { when } from '../../state/when.js';
import { MemberLink } from '../member-link.js';
import { NewKey } from './new-key.js';

const COLUMNS: Column<ApiKey>[] = [mainColumn('Key', (key) => <Summary {...key} />)];

export function KeysPage(): ReactNode {
  const [revoked, showRevoked] = useState(false);
  return (
    <section className="stack">
      <div className="spread">
        <h2>API keys</h2>
        <DialogButton
          tone="primary"
          dialog={(close) => (
            <Dialog title="New API key" onClose={close}>
              <NewKey />
            </Dialog>
          )}
        >
          New key
        </DialogButton>
      </div>
      <p className="soft">
        A key lets a site or a program call the room, until you revoke it. Give each its own, with only the
        roles that it needs. The <a href="/api/v1/docs">API reference</a> says which each route takes.
      </p>
      <Checkbox label="Show the revoked ones instead" checked={revoked} onChange={showRevoked} />
      <PagedTable
        query={pagesQuery('keys', { revoked })}
        empty={<Empty title={revoked ? 'No key has been revoked' : 'No keys yet'} />}
        label="API keys"
        columns={COLUMNS}
        actions={(key) =>
          key.revokedAt === null && (
            <>
              {key.kind === 'key' && <PauseButton {...key} />}
              <RevokeButton {...key} />
            </>
          )
        }
        keyOf={({ id }) => id}
      />
    </section>
  );
}

function Summary(key: ApiKey): ReactNode {
  const { name, roles, prefix, player, madeBy, createdAt, usedAt, expiresAt, revokedAt, isPaused } = key;
  return (
    <div className="admin-subject">
      <span className="cluster">
        <b dir="auto">{name}</b>
        {roles.map((role) => (
          <Badge key={role} tone="brass">
            {role}
          </Badge>
        ))}
        {isPaused && revokedAt === null && <Badge tone="loss">Paused</Badge>}
        {prefix !== null && <code className="admin-code">{prefix}…</code>}
      </span>
      {madeBy && (
        <span className="soft">
          Made {when(createdAt)} by <bdi>{madeBy.name}</bdi>
        </span>
      )}
      {expiresAt !== null && (
        <span className="soft">A token from the command line, which lasts until {when(expiresAt)}</span>
      )}
      {player && (
        <span className="soft">
          Plays as <MemberLink player={player} />
        </span>
      )}
      <span className="soft">{usedAt === null ? 'Not used yet' : `Last used ${when(usedAt)}`}</span>
      {revokedAt !== null && <span className="soft">Revoked {when(revokedAt)}</span>}
    </div>
  );
}

function PauseButton({ id, name, isPaused }: ApiKey): ReactNode {
  const label = isPaused ? 'Resume' : 'Pause';
  const send = (): Promise<unknown> =>
    change(
      client.api.changeKey({ id, isPaused: !isPaused }),
      `The key is ${isPaused ? 'resumed' : 'paused'}.`,
    );
  return (
    <ConfirmButton
      label={label}
      size="small"
      aria-label={`${label} ${name}`}
      title={`${label} “${name}”`}
      action={isPaused ? 'Yes, resume' : 'Yes, pause'}
      onSubmit={send}
    >
      <p>
        {isPaused
          ? 'Whoever has it can use it again. A restore pauses every key: if you revoked this one after the backup was taken, revoke it again instead.'
          : 'Whatever uses it stops working until you resume it.'}
      </p>
    </ConfirmButton>
  );
}

function RevokeButton({ id, name, roles, player }: ApiKey): ReactNode {
  const revoke = (data: FormData): Promise<unknown> =>
    change(client.api.revokeKey({ id, keepSessions: data.has('keepSessions') }), 'The key is revoked.');
  return (
    <ConfirmButton
      label="Revoke"
      size="small"
      tone="danger"
      aria-label={`Revoke ${name}`}
      title={`Revoke “${name}”`}
      action="Yes, revoke"
      onSubmit={revoke}
    >
      <p>
        Whatever uses it stops working at once, and this cannot be undone.
        {player && ' Its player keeps their chips, for a new key of the same name.'}
      </p>
      {(roles.includes('site') || roles.includes('admin')) && (
        <Checkbox
          name="keepSessions"
          label="Let the players that it signed in stay signed in"
          hint="Only if the key has not leaked"
        />
      )}
    </ConfirmButton>
  );
}
