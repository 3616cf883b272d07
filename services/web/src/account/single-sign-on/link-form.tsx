import type { Player } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Form, textOf } from '../../design/form.js';
import { QueryStatus } from '../../design/page.js';
import { toast } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { CurrentPasswordField, PasswordOwner } from '../password-fields.js';

interface Props {
  me: Player;
  ticket: string;
  outsideName: string;
  /** Given if the member has just typed it to sign in, so that it is not asked for again. */
  password: string | undefined;
  onLinked: () => void;
}

/** Names both sides, since the provider may have answered at once for whoever last signed in there. */
export function LinkForm({ me, ticket, outsideName, password, onLinked }: Props): ReactNode {
  const ways = useQuery(routeQuery('myWaysIn', {}));
  if (!ways.data) return <QueryStatus query={ways} />;
  const asksPassword = ways.data.hasPassword && password === undefined;
  const link = async (data: FormData): Promise<void> => {
    const currentPassword = asksPassword ? textOf(data, 'currentPassword') : password;
    await client.api.linkSso({ ticket, currentPassword });
    toast('Your account is linked.', 'gain');
    onLinked();
  };
  return (
    <Form action="Link the accounts" onSubmit={link}>
      <p className="entry-lead">
        Once they are linked, whoever signs in at the provider as{' '}
        {outsideName ? (
          <b>
            <bdi>{outsideName}</bdi>
          </b>
        ) : (
          'you just did'
        )}{' '}
        comes in here as{' '}
        <b>
          <bdi>{me.name}</bdi>
        </b>
        .
      </p>
      <PasswordOwner name={me.name} />
      {asksPassword && <CurrentPasswordField />}
    </Form>
  );
}
