import { useEffect } from 'react';
import { useLocation, useSearch } from 'wouter';
import { client } from '../state/client.js';
import { save } from '../state/saved.js';
import { useStore } from '../state/store.js';

export const VISITED_KEY = 'visited-table';

const VISITORS_PAGES = /^\/(table\/.+|tournaments\/.+|tables|cashier|limits|account|join|history(\/.+)?)$/;

/** A visitor's account has no role, not even `player`. */
export function useIsVisitor(): boolean {
  return useStore(client.session)?.roles.length === 0;
}

/** Whether this page is closed to the one who is signed in. It also notes a visitor's link, since they have no lobby. */
export function useIsBeyondVisit(): boolean {
  const isVisiting = useIsVisitor();
  const [path] = useLocation();
  const search = useSearch();
  useEffect(() => {
    if (isVisiting && /^\/(table|tournaments)\//.test(path) && search.includes('invite='))
      save(VISITED_KEY, `${path}?${search}`);
  }, [isVisiting, path, search]);
  return isVisiting && !VISITORS_PAGES.test(path);
}
