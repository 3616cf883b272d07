import type { StatementLine, StatementSubject } from '@cardroom/contracts/api';
import { escrowAccount } from '../ledger/accounts.js';
import type { PlayedRound } from './round-rows.js';
import type { TransferRow } from './transfer-rows.js';

export type LineWords = Pick<StatementLine, 'description' | 'subject' | 'reason' | 'reference'>;

/** The description of each kind of transfer at a game, from the name of the table or the tournament. */
const AT_A_GAME: Partial<Record<string, (name: string) => string>> = {
  buy_in: (name) => `Buy-in at ${name}`,
  cash_out: (name) => `Cash-out from ${name}`,
  refund: (name) => `Refund from ${name}`,
  entry: (name) => `Entry to ${name}`,
  rebuy: (name) => `Rebuy in ${name}`,
  add_on: (name) => `Add-on in ${name}`,
  // It is not called an entry's refund, because it may give back only a rebuy or an add-on.
  entry_refund: (name) => `Refund from ${name}`,
  bounty: (name) => `Bounty in ${name}`,
  prize: (name) => `Prize in ${name}`,
  recovery: (name) => `Given back from ${name} after a loss of data`,
};

const PLAIN: Partial<Record<string, string>> = {
  grant: 'Free chips',
  top_up: 'Free top-up',
  recovery: 'Given back after a loss of data',
};

export function wordsOfTransfer(row: TransferRow): LineWords {
  const { kind, played, isSigned, reason, reference, reversedKind } = row;
  if (played) return wordsOfRound(played);
  const subject = subjectOf(row);
  const what = reversedKind === null ? whatItWas(kind, row) : `${whatItWas(reversedKind, row)}, reversed`;
  if (isSigned && reason !== null)
    return { description: `${what}: ${reason}`, subject, reason, reference: reference ?? undefined };
  return { description: kind === 'grant' && reason ? `${what}: ${reason}` : what, subject };
}

/**
 * Describes a casino round by its game and number, which is all that the ledger knows. The gateway replaces this
 * with the casino's description.
 */
export function wordsOfRound({ gameId, round, game }: PlayedRound): LineWords {
  const description = capitalised(game) + (round === null ? '' : `, round ${round}`);
  return { description, subject: { type: 'round', gameId, round } };
}

function whatItWas(kind: string, { account, name, cause }: TransferRow): string {
  const atGame = account === null ? undefined : AT_A_GAME[kind];
  if (!atGame) return PLAIN[kind] ?? capitalised(kind.replaceAll('_', ' '));
  const what = atGame(name ?? (account?.startsWith(escrowAccount('')) ? 'a table' : 'a tournament'));
  return kind === 'refund' && cause?.round !== undefined ? `${what}, for void hand ${cause.round}` : what;
}

function subjectOf({ account }: TransferRow): StatementSubject | undefined {
  if (account === null) return undefined;
  const id = account.slice(account.indexOf(':') + 1);
  return account === escrowAccount(id)
    ? { type: 'table', tableId: id }
    : { type: 'tournament', tournamentId: id };
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
