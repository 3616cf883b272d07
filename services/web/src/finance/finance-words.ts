import type { LedgerEntry } from '@cardroom/client';

const ACCOUNT_KINDS: Partial<Record<string, string>> = {
  player: 'Wallets',
  held: 'Held stakes',
  table: 'Tables',
  pool: 'Prize pools',
};

const OWNED_KINDS: Partial<Record<string, string>> = {
  player: 'Wallet',
  held: 'Held stakes',
  table: 'Table',
  pool: 'Prize pool',
};

const NAMES: Partial<Record<string, string>> = {
  buy_in: 'Buy-in',
  cash_out: 'Cash-out',
  add_on: 'Add-on',
  top_up: 'Top-up',
  recovery: 'Recovery',
  hedgeem: 'HedgeEm',
};

/** A kind of transfer, a game or a difference's code, as a heading. */
export function wordsFor(code: string): string {
  return NAMES[code] ?? code.charAt(0).toUpperCase() + code.slice(1).toLowerCase().replaceAll('_', ' ');
}

export function accountKindWords(kind: string): string {
  return ACCOUNT_KINDS[kind] ?? wordsFor(kind);
}

export function isOwedToPlayers(accountKind: string): boolean {
  return accountKind in OWNED_KINDS;
}

/** What sort of account it is, if it is not one of the room's own. */
export function ownedKindWords(account: string): string | undefined {
  return OWNED_KINDS[account.split(':')[0] ?? ''];
}

export function accountTitle(account: string, name: string | undefined): string {
  return name ?? (account.includes(':') ? account : wordsFor(account));
}

export function eventWords({ log, aggregateId, version, index }: NonNullable<LedgerEntry['cause']>): string {
  return `${log}:${aggregateId}:${version}:${index}`;
}

export function ageWords(seconds: number): string {
  if (seconds < 120) return `${seconds} s`;
  if (seconds < 7200) return `${Math.floor(seconds / 60)} min`;
  return seconds < 172_800 ? `${Math.floor(seconds / 3600)} h` : `${Math.floor(seconds / 86_400)} days`;
}
