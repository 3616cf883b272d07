import type { AccountGroup, AccountRecord, Page } from '@cardroom/client';
import { client } from '../../state/client.js';

/** Pages through the accounts. Started again after a change, it gives as many as were shown, so the admin keeps their place. */
export function accountLoader(
  search: string | undefined,
  only: AccountGroup | undefined,
): (cursor?: string) => Promise<Page<AccountRecord>> {
  const pageAt = (cursor?: string): Promise<Page<AccountRecord>> =>
    client.api.findAccounts({ search, only, cursor, limit: 100 });
  let shown = 0;
  return async (cursor) => {
    let page = await pageAt(cursor);
    while (cursor === undefined && page.nextCursor !== null && page.items.length < shown) {
      const next = await pageAt(page.nextCursor);
      page = { items: [...page.items, ...next.items], nextCursor: next.nextCursor };
    }
    shown = (cursor === undefined ? 0 : shown) + page.items.length;
    return page;
  };
}
