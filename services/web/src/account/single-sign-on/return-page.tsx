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
import { type Errand, errandFor, forgetErrand } from './errands.js';
import { LinkForm } from './link-form.js';
import { NewcomerForms } from './newcomer-forms.js';

type Outcome = { next: 'done' | 'code' } | { next: 'choose'; identity: SsoIdentity };

/** Replaces this page in the history, and the provider's answer with it. */
function goBack(errand: Errand): void {
  navigate(errand.from, { replace: true });
}

function finish(errand: Errand): void {
  forgetErrand(errand);
  goBack(errand);
}

async function signIn(errand: Errand, fields: object = {}): Promise<void> {
  client.useSession(await client.api.ssoLogin({ ticket: errand.ticket, ...fields }));
  finish(errand);
}

/** Goes as far as it can without asking the user anything. */
async function takeAnswer(errand: Errand, query: string): Promise<Outcome> {
  const identity = await client.api.verifySso({ ticket: errand.ticket, query });
  if (errand.isLinking || !identity.hasAccount) return { next: 'choose', identity };
  try {
    await signIn(errand);
    return { next: 'done' };
  } catch (error) {
    if (error instanceof CardroomError && error.code === 'ONE_TIME_CODE_NEEDED') return { next: 'code' };
    throw error;
  }
}

/** Where the provider sends the browser back to. */
export default function ReturnPage(): ReactNode {
  const [query] = useState(location.search);
  const [errand] = useState(() => errandFor(query));
  const queryFn = (): Promise<Outcome> => takeAnswer(errand, query);
  const { data, error } = useQuery({
    queryKey: [...PUBLIC, 'sso', query],
    queryFn,
    retry: false,
    ...READ_ONCE,
  });
  useTitle('Single sign-on');
  if (error)
    return (
      <EntryFrame heading={errand.isLinking ? 'Nothing was linked.' : 'That sign-in did not work.'}>
        <Failure error={error} />
        {error instanceof CardroomError && <p className="soft">Code: {error.code}</p>}
        <Button tone="primary" size="large" onClick={() => goBack(errand)}>
          Go back
        </Button>
      </EntryFrame>
    );
  if (!data || data.next === 'done') return <Loading />;
  return (
    <EntryFrame heading={data.next === 'code' ? 'One more step.' : 'Nearly there.'}>
      {data.next === 'choose' ? (
        <Choice errand={errand} identity={data.identity} />
      ) : (
        <>
          <Form
            action="Sign in with the code"
            onSubmit={(form) => signIn(errand, { oneTimeCode: textOf(form, 'oneTimeCode') })}
          >
            <OneTimeCodeField autoFocus />
          </Form>
          <p className="soft">Lost your phone? Sign in with your password and a recovery code instead.</p>
        </>
      )}
      <Button tone="quiet" onClick={() => finish(errand)}>
        Cancel
      </Button>
    </EntryFrame>
  );
}

/** Someone who is signed in, or signs in here, can link. Anyone else can open an account. */
function Choice({ errand, identity }: { errand: Errand; identity: SsoIdentity }): ReactNode {
  const me = useMe();
  const [password, setPassword] = useState<string>();
  if (me)
    return (
      <LinkForm
        me={me}
        ticket={errand.ticket}
        outsideName={identity.name}
        password={password}
        onLinked={() => finish(errand)}
      />
    );
  return (
    <NewcomerForms
      identity={identity}
      invitation={errand.invitation}
      onOpen={(fields) => signIn(errand, fields)}
      onPassword={setPassword}
    />
  );
}
