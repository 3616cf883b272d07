import { CardroomClient, CardroomError } from '@cardroom/client';
import { SavedSessions } from './saved-sessions.js';
import type { Terminal } from './terminal.js';
import { line } from './text/line.js';

/** A person is waiting, and would rather hear soon that the room is not there. */
const TIMING = { retryForMs: 10_000 };

function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof CardroomError && codes.includes(error.code);
}

/** By token, or by name: with its saved session, with its password, or else as a new guest. */
export async function signIn(
  url: string,
  given: string | undefined,
  terminal: Terminal,
): Promise<CardroomClient> {
  const { CARDROOM_TOKEN: token, CARDROOM_PASSWORD: password } = process.env;
  if (token && given === undefined) {
    const client = new CardroomClient({ url, timing: TIMING });
    await client.useToken(token);
    return client;
  }

  const saved = new SavedSessions(url, process.env, (reason) =>
    terminal.print([line(`This sign-in cannot be remembered: ${reason}`)]),
  );
  const name = (
    given ??
    saved.latestName() ??
    (terminal.isInteractive ? await terminal.ask('Your name: ') : null)
  )?.trim();
  if (!name) throw new Error('Give a name to play under, with --name.');
  const client = new CardroomClient({ url, store: saved.storeFor(name), timing: TIMING });
  if (await resumes(client)) return client;
  if (password) await login(client, name, password, terminal);
  else await enter(client, name, terminal);
  return client;
}

async function resumes(client: CardroomClient): Promise<boolean> {
  try {
    await client.api.me();
  } catch (error) {
    // A banned player is told why, rather than asked to sign in again.
    if (hasCode(error, 'SIGNED_OUT') && !hasCode((error as Error).cause, 'ACCOUNT_BANNED')) return false;
    throw error;
  }
  // Saving it again makes this name the latest.
  const session = client.session.get();
  if (session) client.useSession(session);
  return session !== null;
}

async function enter(client: CardroomClient, name: string, terminal: Terminal): Promise<void> {
  try {
    await client.guest(name);
  } catch (error) {
    const isTaken = hasCode(error, 'NAME_TAKEN');
    if (!(isTaken || hasCode(error, 'NO_GUESTS')) || !terminal.isInteractive) throw error;
    const question = isTaken
      ? 'That name has an account. Its password: '
      : 'This room takes no guests. Your password: ';
    const password = await terminal.ask(question, { isSecret: true });
    if (!password) throw error;
    await login(client, name, password, terminal);
  }
}

async function login(
  client: CardroomClient,
  name: string,
  password: string,
  terminal: Terminal,
): Promise<void> {
  try {
    await client.login(name, password);
  } catch (error) {
    if (!hasCode(error, 'ONE_TIME_CODE_NEEDED') || !terminal.isInteractive) throw error;
    const oneTimeCode = await terminal.ask('The code from your authenticator app: ');
    if (!oneTimeCode) throw error;
    await client.login(name, password, { oneTimeCode });
  }
}
