import type { AnswerOf, Invitation, SignUpRule } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { LinkToShare } from '../../design/link-to-share.js';
import { type Column, mainColumn } from '../../design/data-table.js';
import { Dialog, DialogButton } from '../../design/dialog.js';
import { Field, FieldRow } from '../../design/field.js';
import { Form, numberOf, textOf } from '../../design/form.js';
import { Badge, Notice } from '../../design/notice.js';
import { PagedTable } from '../../design/paged.js';
import { change } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { pagesQuery } from '../../state/queries.js';
import { when } from '../../state/when.js';
import { AskingButton } from '../asking-button.js';
import { roomAddress } from '../../state/room.js';

const ENDED = { used: 'Used up', expired: 'Expired', withdrawn: 'Withdrawn' };

const titleOf = ({ note, createdAt }: Invitation): string => note ?? `Made ${when(createdAt)}`;

const COLUMNS: Column<Invitation>[] = [mainColumn('Invitation', (row) => <Summary {...row} />)];

function Summary(invitation: Invitation): ReactNode {
  const { status, uses, usesLeft, expiresAt, joined } = invitation;
  return (
    <div className="admin-subject">
      <span className="cluster">
        <b dir="auto">{titleOf(invitation)}</b>
        {status !== 'open' && <Badge>{ENDED[status]}</Badge>}
      </span>
      {status === 'open' && (
        <span className="soft">
          {usesLeft} of {uses} left, until {when(expiresAt)}
        </span>
      )}
      {joined.length > 0 && (
        <details className="soft" open={joined.length <= 5}>
          <summary>{uses - usesLeft} joined</summary>
          {joined.map(({ id, name }, at) => (
            <span key={id}>
              {at > 0 && ', '}
              <bdi>{name}</bdi>
            </span>
          ))}
        </details>
      )}
    </div>
  );
}

export function InvitationsSection({ signUp }: { signUp: SignUpRule }): ReactNode {
  return (
    <section className="stack tight">
      <div className="spread">
        <h2>Invitations</h2>
        <NewInvitationButton size="small" />
      </div>
      {signUp === 'closed' && <Notice tone="info">No invitation works while sign-up is closed.</Notice>}
      <PagedTable
        query={pagesQuery('invitations', { limit: 10 })}
        empty={<p className="soft">None yet. An invitation is a link that lets someone sign up.</p>}
        label="Invitations"
        columns={COLUMNS}
        actions={(row) =>
          row.status === 'open' && (
            <AskingButton
              verb="Withdraw"
              subject={`the invitation “${titleOf(row)}”`}
              done="The invitation is withdrawn."
              isDanger
              act={() => client.api.withdrawInvitation({ id: row.id })}
            >
              Nobody else can join by it. Those who have joined stay.
            </AskingButton>
          )
        }
        keyOf={({ id }) => id}
      />
    </section>
  );
}

export function NewInvitationButton({ size }: { size?: 'small' }): ReactNode {
  return (
    <DialogButton
      size={size}
      dialog={(close) => (
        <Dialog title="New invitation" onClose={close}>
          <NewInvitation />
        </Dialog>
      )}
    >
      New invitation
    </DialogButton>
  );
}

function NewInvitation(): ReactNode {
  const [made, setMade] = useState<AnswerOf<'invite'>>();
  const make = (data: FormData): Promise<void> => {
    const wanted = {
      uses: numberOf(data, 'uses'),
      days: numberOf(data, 'days'),
      note: textOf(data, 'note').trim() || undefined,
    };
    return change(client.api.invite(wanted).then(setMade), 'The invitation is made.');
  };
  if (made)
    return (
      <>
        <p>
          Send the link, or have them type <code className="figure">{made.code}</code>. Neither is shown
          again.
        </p>
        <LinkToShare
          label="Invitation link"
          hint={`It works until ${when(made.expiresAt)}.`}
          link={`${roomAddress()}/join#${made.code}`}
        />
      </>
    );
  return (
    <Form action="Make the invitation" onSubmit={make}>
      <FieldRow>
        <Field
          label="For how many people"
          name="uses"
          type="number"
          required
          min={1}
          max={100_000}
          defaultValue={1}
        />
        <Field
          label="Days that it lasts"
          name="days"
          type="number"
          required
          min={1}
          max={365}
          defaultValue={14}
        />
      </FieldRow>
      <Field label="Note" name="note" hint="Only admins see it." maxLength={200} autoComplete="off" />
    </Form>
  );
}
