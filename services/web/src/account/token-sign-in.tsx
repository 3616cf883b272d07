import { CardroomClient, CardroomError, type StaffRole } from '@cardroom/client';
import type { ReactNode } from 'react';
import { FieldError } from '../design/faults.js';
import { Field } from '../design/field.js';
import { Form, textOf } from '../design/form.js';
import { Notice } from '../design/notice.js';
import { client } from '../state/client.js';
import { useStore } from '../state/store.js';
import { hasRole } from './roles.js';
import './token-sign-in.css';

const NOT_A_TOKEN =
  'This room does not know that token, or it has run out. Print a new one, and paste all of it.';

/** The way into a page of the staff's for whoever has the server's shell and no account. */
export function TokenSignIn({ role }: { role: StaffRole }): ReactNode {
  const session = useStore(client.session);
  return (
    <details className="token-sign-in">
      <summary className="soft">Use a token from the server</summary>
      <Form action="Sign in with the token" onSubmit={(data) => signIn(role, textOf(data, 'token'))}>
        <p>
          On the machine that runs the room, <code>cardroom token --role {role}</code> prints one.
        </p>
        <Field label="Token" name="token" type="password" required autoComplete="off" />
        {session && (
          <Notice tone="brass">
            This signs <bdi>{session.player.name}</bdi> out of this browser
            {session.kind === 'guest' && ', and a guest cannot sign in again'}. To go on playing, use a
            private window for this.
          </Notice>
        )}
      </Form>
    </details>
  );
}

/** The token is tried apart from the page's own session, so that a wrong one signs nobody out. */
async function signIn(role: StaffRole, pasted: string): Promise<void> {
  // A terminal may break a long line.
  const token = pasted.replace(/\s/g, '');
  if (!/^[\w.-]+$/.test(token)) throw new FieldError('token', NOT_A_TOKEN);
  const trial = new CardroomClient({ url: location.origin });
  try {
    const session = await trial.useToken(token);
    // The floor has a part of the admin's page.
    if (!hasRole(session, role === 'admin' ? 'floor' : role))
      throw new FieldError('token', `That token is for another role. Print one with --role ${role}.`);
    client.useSession(session);
  } catch (error) {
    throw error instanceof CardroomError && error.status === 401
      ? new FieldError('token', NOT_A_TOKEN)
      : error;
  } finally {
    trial.close();
  }
}
