import { CardroomError, type SsoIdentity } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { Button } from '../../design/button.js';
import { Form, textOf } from '../../design/form.js';
import { Failure } from '../../design/notice.js';
import { Loading } from '../../design/page.js';
import { client, useMe } from '../../state/client.js';
import { READ_ONCE } from '../../state/queries.js';
import { PUBLIC } from '../../state/query-client.js';
import { useTitle } from '../../state/title.js';
import { EntryFrame } from '../entry/entry-frame.js';
import { OneTimeCodeField } from '../second-factor/one-time-code-field.js';
import { type Attempt, attemptFor, forgetAttempt } from './attempts.js';
import { LinkForm } from './link-form.js';
import { NewcomerForms } from './newcomer-forms.js';

type Outcome = { next: 'done' | 'code' } | { next: 'choose'; identity: SsoIdentity };

/** Replaces this page in the history, and the provider's answer with it. */
function goBack(attempt: Attempt): void {
  navigate(attempt.from, { replace: true });
}

function finish(attempt: Attempt): void {
  forgetAttempt(attempt);
  goBack(attempt);
}

async function signIn(attempt: Attempt, fields: object = {}): Promise<void> {
  client.useSession(await client.api.ssoLogin({ ticket: attempt.ticket, ...fields }));
  finish(attempt);
}

/** Verifies the provider's answer, and signs the user in unless they must first choose or give a code. */
async function takeAnswer(attempt: Attempt, query: string): Promise<Outcome> {
  const identity = await client.api.verifySso({ ticket: attempt.ticket, query });
  if (attempt.isLinking || !identity.hasAccount) return { next: 'choose', identity };
  try {
    await signIn(attempt);
    return { next: 'done' };
  } catch (error) {
    if (error instanceof CardroomError && error.code === 'ONE_TIME_CODE_NEEDED') return { next: 'code' };
    throw error;
  }
}

/** Where the provider sends the browser back to. */
export default function ReturnPage(): ReactNode {
  const [query] = useState(location.search);
  const [attempt] = useState(() => attemptFor(query));
  const queryFn = (): Promise<Outcome> => takeAnswer(attempt, query);
  const { data, error } = useQuery({
    queryKey: [...PUBLIC, 'sso', query],
    queryFn,
    retry: false,
    ...READ_ONCE,
  });
  useTitle('Single sign-on');
  if (error)
    return (
      <EntryFrame heading={attempt.isLinking ? 'Nothing was linked.' : 'That sign-in did not work.'}>
        <Failure error={error} />
        {error instanceof CardroomError && <p className="soft">Code: {error.code}</p>}
        <Button tone="primary" size="large" onClick={() => goBack(attempt)}>
          Go back
        </Button>
      </EntryFrame>
    );
  if (!data || data.next === 'done') return <Loading />;
  return (
    <EntryFrame heading={data.next === 'code' ? 'One more step.' : 'Nearly there.'}>
      {data.next === 'choose' ? (
        <Choice attempt={attempt} identity={data.identity} />
      ) : (
        <>
          <Form
            action="Sign in with the code"
            onSubmit={(form) => signIn(attempt, { oneTimeCode: textOf(form, 'oneTimeCode') })}
          >
            <OneTimeCodeField autoFocus />
          </Form>
          <p className="soft">Lost your phone? Sign in with your password and a recovery code instead.</p>
        </>
      )}
      <Button tone="quiet" onClick={() => finish(attempt)}>
        Cancel
      </Button>
    </EntryFrame>
  );
}

/** Someone who is signed in, or signs in here, can link. Anyone else can open an account. */
function Choice({ attempt, identity }: { attempt: Attempt; identity: SsoIdentity }): ReactNode {
  const me = useMe();
  const [password, setPassword] = useState<string>();
  if (me)
    return (
      <LinkForm
        me={me}
        ticket={attempt.ticket}
        outsideName={identity.name}
        password={password}
        onLinked={() => finish(attempt)}
      />
    );
  return (
    <NewcomerForms
      identity={identity}
      invitation={attempt.invitation}
      onOpen={(fields) => signIn(attempt, fields)}
      onPassword={setPassword}
    />
  );
}
