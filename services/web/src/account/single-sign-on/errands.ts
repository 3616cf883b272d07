import { client } from '../../state/client.js';
import { readSaved, save } from '../../state/saved.js';

/** Several tabs may each have begun a sign-in. */
const ERRANDS_MAX = 5;

/** Why a browser is sent to the provider. It stays in this origin's storage, so no link can set any of it. */
export interface Purpose {
  /** The whole address of the page to come back to. */
  readonly from: string;
  readonly isLinking: boolean;
  readonly invitation: string;
}

export interface Errand extends Purpose {
  readonly ticket: string;
  readonly state: string | null;
}

function savedErrands(): Errand[] {
  const saved = readSaved('sso');
  return Array.isArray(saved) ? (saved as Errand[]) : [];
}

export async function goToProvider(purpose: Purpose): Promise<void> {
  const { url, ticket } = await client.api.beginSso();
  const errand = { ...purpose, ticket, state: new URL(url).searchParams.get('state') };
  save('sso', [errand, ...savedErrands()].slice(0, ERRANDS_MAX));
  location.assign(url);
}

/** The errand that the provider's answer is for. If there is none, it has no ticket, and the room refuses it. */
export function errandFor(query: string): Errand {
  const state = new URLSearchParams(query).get('state');
  const none = { from: location.origin, isLinking: false, invitation: '', ticket: '', state };
  return savedErrands().find((errand) => errand.state === state) ?? none;
}

export function forgetErrand({ ticket }: Errand): void {
  save(
    'sso',
    savedErrands().filter((errand) => errand.ticket !== ticket),
  );
}
