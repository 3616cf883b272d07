import { client } from '../../state/client.js';
import { readSaved, save } from '../../state/saved.js';

/** Several tabs may each have begun a sign-in. */
const ATTEMPTS_MAX = 5;

/** Why a browser is sent to the provider. It stays in this origin's storage, so no link can set any of it. */
export interface Purpose {
  /** The whole address of the page to come back to. */
  readonly from: string;
  readonly isLinking: boolean;
  readonly invitation: string;
}

export interface Attempt extends Purpose {
  readonly ticket: string;
  readonly state: string | null;
}

function savedAttempts(): Attempt[] {
  const saved = readSaved('sso');
  return Array.isArray(saved) ? (saved as Attempt[]) : [];
}

export async function goToProvider(purpose: Purpose): Promise<void> {
  const { url, ticket } = await client.api.beginSso();
  const attempt = { ...purpose, ticket, state: new URL(url).searchParams.get('state') };
  save('sso', [attempt, ...savedAttempts()].slice(0, ATTEMPTS_MAX));
  location.assign(url);
}

/** The attempt that the provider's answer is for. If there is none, it has no ticket, and the room refuses it. */
export function attemptFor(query: string): Attempt {
  const state = new URLSearchParams(query).get('state');
  const none = { from: location.origin, isLinking: false, invitation: '', ticket: '', state };
  return savedAttempts().find((attempt) => attempt.state === state) ?? none;
}

export function forgetAttempt({ ticket }: Attempt): void {
  save(
    'sso',
    savedAttempts().filter((attempt) => attempt.ticket !== ticket),
  );
}
