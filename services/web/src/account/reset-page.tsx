import type { ResetTarget, SessionWithCodes } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { LinkButton } from '../design/button.js';
import { Form, textOf } from '../design/form.js';
import { Failure, Notice } from '../design/notice.js';
import { Loading } from '../design/page.js';
import { client } from '../state/client.js';
import { routeQuery } from '../state/queries.js';
import { PUBLIC } from '../state/query-client.js';
import { useTitle } from '../state/title.js';
import { EntryFrame } from './entry/entry-frame.js';
import { ResetForm } from './entry/reset-form.js';
import { useLinkedCode } from './linked-code.js';
import { RecoveryCodeField } from './password-fields.js';
import { RecoveryCodeSheet } from './recovery-code-sheet.js';

type OnReset = (session: SessionWithCodes) => void;

/** Sets a password by the code of a link, or without one by a recovery code, whoever is signed in. */
export default function ResetPage(): ReactNode {
  const linked = useLinkedCode();
  const [session, setSession] = useState<SessionWithCodes>();
  const onReset: OnReset = (next) => {
    setSession(next);
    navigate('/reset', { replace: true });
  };
  useTitle('Set a password');
  if (linked) return <ByLink key={linked} code={linked} onReset={onReset} />;
  return session ? <SignedIn session={session} /> : <ByRecoveryCode onReset={onReset} />;
}

function ByLink({ code, onReset }: { code: string; onReset: OnReset }): ReactNode {
  const { data: target, failureReason } = useQuery(routeQuery('checkResetCode', { code }, PUBLIC));
  if (target) return <ResetForm code={code} target={target} onReset={onReset} />;
  if (!failureReason) return <Loading />;
  return (
    <EntryFrame heading="This link does not work.">
      <Failure error={failureReason} />
      <p className="entry-lead">
        A link works once. If you have set your password with it, sign in. If not, ask the room’s staff for a
        new link.
      </p>
      <BackLink />
    </EntryFrame>
  );
}

function ByRecoveryCode({ onReset }: { onReset: OnReset }): ReactNode {
  const [found, setFound] = useState<{ code: string; target: ResetTarget }>();
  if (found) return <ResetForm {...found} onReset={onReset} />;
  const check = async (data: FormData): Promise<void> => {
    const code = textOf(data, 'code');
    setFound({ code, target: await client.api.checkResetCode({ code }) });
  };
  return (
    <EntryFrame heading="Forgot your password?">
      <p className="entry-lead">Give one of the recovery codes that you were shown with your password.</p>
      <Form action="Continue" onSubmit={check}>
        <RecoveryCodeField name="code" />
      </Form>
      <p className="soft">No code? Ask the room’s staff, who can make you a link that sets a new password.</p>
      <BackLink />
    </EntryFrame>
  );
}

function SignedIn({ session: { player, recoveryCodes } }: { session: SessionWithCodes }): ReactNode {
  return (
    <EntryFrame heading="Your password is set.">
      <Notice tone="gain">
        You are signed in as <bdi>{player.name}</bdi>. That is the name to sign in with next time.
      </Notice>
      {recoveryCodes ? (
        <RecoveryCodeSheet name={player.name} codes={recoveryCodes} />
      ) : (
        <p className="soft">
          That recovery code is used up. <Link href="/account">Your account</Link> shows how many are left,
          and makes new ones.
        </p>
      )}
      <LinkButton href="/" tone="primary" size="large">
        Go to the lobby
      </LinkButton>
    </EntryFrame>
  );
}

function BackLink(): ReactNode {
  return (
    <Link href="/account" className="soft">
      Back to sign-in
    </Link>
  );
}
