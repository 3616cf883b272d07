import type { Session } from './accounts.js';

/** What a site posts to the web client in its frame. A `session` of null signs the player out. */
export interface SiteMessage {
  readonly type: 'cardroom:session';
  readonly session: Session | null;
}

/** What the web client posts to the site that frames it. */
export type FrameMessage =
  | { readonly type: 'cardroom:ready' }
  | { readonly type: 'cardroom:session-ended'; readonly code: string; readonly message: string };
