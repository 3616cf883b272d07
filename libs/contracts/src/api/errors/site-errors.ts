import type { ErrorEntries } from './error-entry.js';

/** What a site that builds on the room can be refused: keys, outside sign-in, origins and webhooks. */
export const siteErrors = {} as const satisfies ErrorEntries;
