import type { Fetcher } from '../packages/fetcher.js';
import type { Command } from '../processes/child.js';
import type { Reaper } from '../processes/reaper.js';

export const SERVER_NAMES = ['nats', 'postgres', 'redis'] as const;
export type ServerName = (typeof SERVER_NAMES)[number];

/** A server's program, known to run on this machine. */
export interface Program {
  readonly file: string;
  readonly version: string;
  /** The cache entry that holds it, if it was fetched. */
  readonly root?: string;
}

/** Where one instance of a server lives. */
export interface Placement {
  /** Its own folder, which it makes if need be. */
  readonly folder: string;
  readonly port: number;
  /** Letters, digits, `-` and `_` only. */
  readonly password: string;
  /** NATS's `authorization` block. Without it, NATS lets everyone in. */
  readonly natsUsers?: string;
  /** The most that NATS may store. Without it, a share of the disk. */
  readonly natsStoreBytes?: number;
  readonly reaper: Reaper;
  /** Its data need not survive a power cut just after it is made. */
  readonly throwaway?: boolean;
}

/** All that the launcher knows about one kind of server. */
export interface Server {
  readonly title: string;
  readonly urlSetting: string;
  readonly urlSchemes: readonly string[];
  readonly defaultPort: number;
  readonly programNames: readonly string[];
  readonly versionMin: string;
  /** Names its entries in the cache, in place of its own name. A new one makes every machine fetch afresh. */
  readonly cacheName?: string;
  readonly condaPackage?: string;
  readonly installHint: string;
  readonly readyWhen: readonly string[];
  /** Where packages put it, off the PATH, under the given root. */
  programFolders(root: string): string[];
  /** The only major version that can read the data in this folder, if that matters. */
  majorVersionFor?(folder: string): string | undefined;
  /** Whether the user that it runs as may use this path, if that can be someone else. */
  canReach?(path: string): Promise<boolean>;
  /** The ways to unpack it with apt, best first. */
  aptRecipes(fetcher: Fetcher): ((root: string) => Promise<void>)[];
  url(place: Pick<Placement, 'port' | 'password'>): string;
  /** Readies the folder, and gives the command that serves from it. */
  prepare(program: Program, place: Placement): Promise<Command>;
}

export function isAtLeast(version: string, least: string): boolean {
  return version.localeCompare(least, 'en', { numeric: true }) >= 0;
}
