import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { SessionStore } from '@cardroom/client';
import { AccountKind, Session } from '@cardroom/contracts/api';

/** Release 0.1.0 saved no kind. The next refresh brings the true one. */
const Saved = Session.extend({ kind: AccountKind.default('guest') });

/** One file for each name used at a room. A guest has no password, so this is their only way back to their chips. */
export class SavedSessions {
  readonly #folder: string;

  constructor(
    url: string,
    env: NodeJS.ProcessEnv,
    private readonly cannotSave: (reason: string) => void,
  ) {
    const state = [env.XDG_STATE_HOME].find(Boolean) ?? join(homedir(), '.local', 'state');
    this.#folder = join(state, 'cardroom', encodeURIComponent(new URL(url).origin));
  }

  /** The name of whoever signed in last. */
  latestName(): string | undefined {
    try {
      const files = readdirSync(this.#folder).map((name) => join(this.#folder, name));
      const newestFirst = files.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
      return newestFirst.map(read).find(Boolean)?.player.name;
    } catch {
      return undefined;
    }
  }

  storeFor(name: string): SessionStore {
    const file = join(this.#folder, `${encodeURIComponent(name.toLowerCase())}.json`);
    let unsaved: Session | null | undefined;
    return {
      load: () => (unsaved === undefined ? read(file) : unsaved),
      save: (session) => {
        try {
          if (session) this.#write(file, session);
          else rmSync(file, { force: true });
          unsaved = undefined;
        } catch (error) {
          if (unsaved === undefined) this.cannotSave((error as Error).message);
          unsaved = session;
        }
      },
    };
  }

  /** Writes the file atomically, and readable by its owner only. */
  #write(file: string, session: Session): void {
    const draft = `${file}.${process.pid}`;
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    writeFileSync(draft, JSON.stringify(session), { mode: 0o600 });
    renameSync(draft, file);
  }
}

function read(file: string): Session | null {
  try {
    return Saved.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return null;
  }
}
