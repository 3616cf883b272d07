import { useEffect } from 'react';
import { refresh } from '../state/queries.js';

/**
 * For a dialog that edits something. The page is read again only when the dialog closes, because an edit must be
 * saved under the version that it began from.
 */
export function useRefreshOnClose(): void {
  useEffect(() => () => refresh(), []);
}
