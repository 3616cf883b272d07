import type { AccountRecord } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../design/confirm.js';
import { Field } from '../../design/field.js';
import { textOf } from '../../design/form.js';
import { Failure } from '../../design/notice.js';
import { change } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { AskingButton } from '../asking-button.js';

/** Which of a site's users an account is, with the button that changes it. */
export function SiteLink({ account: { player } }: { account: AccountRecord }): ReactNode {
  const { id, name } = player;
  const { data: ways, failureReason } = useQuery(routeQuery('waysIn', { id }));
  if (!ways) return <Failure error={failureReason} />;
  const linked = ways.identities.find(({ provider }) => provider === 'site');
  const link = (data: FormData): Promise<unknown> =>
    change(
      client.api.linkExternalId({ id, externalId: textOf(data, 'externalId').trim() }),
      'The account is linked.',
    );
  if (!linked)
    return (
      <ConfirmButton
        label="Link to a site’s user"
        size="small"
        title={`Link ${name} to a site’s user`}
        action="Link the account"
        onSubmit={link}
      >
        <p>When your site signs that user in, they get this account, with its chips and history.</p>
        <Field
          label="The site’s id for them"
          name="externalId"
          hint="Exactly as the site sends it, as externalId."
          required
          maxLength={255}
          autoComplete="off"
        />
      </ConfirmButton>
    );
  return (
    <>
      <code className="admin-code">{linked.subject}</code>
      <AskingButton
        verb="Unlink"
        subject={`${name} from the site`}
        done="The account is unlinked."
        isDanger
        act={() => client.api.unlinkExternalId({ id })}
      >
        The sessions that the site asked for end, and its next sign-in of that user opens a new account.
        {!ways.hasPassword && ' This account has no password, so its owner will need a reset link.'}
      </AskingButton>
    </>
  );
}
