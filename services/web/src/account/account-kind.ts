import type { Account, AccountKind } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { client } from '../state/client.js';
import { useStore } from '../state/store.js';

export const KIND_WORDS: Readonly<Record<AccountKind, string>> = {
  guest: 'Guest account, with no password. Only this browser can use it.',
  member: 'Registered account.',
  bot: 'A bot’s account.',
  operator: 'An operator’s token, with no account.',
  key: 'An API key.',
};

export const ACCOUNT = { queryKey: ['account'], queryFn: (): Promise<Account> => client.readAccount() };

/** The kind is fetched from the room, since a session that release 0.1.0 stored has no kind. */
export function useAccountKind(): AccountKind | undefined {
  useQuery(ACCOUNT);
  return useStore(client.session)?.kind;
}
