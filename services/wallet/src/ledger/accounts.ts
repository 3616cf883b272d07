export const ISSUANCE = 'issuance';
export const HOUSE = 'house';
export const RAKE = 'rake';
export const FEES = 'fees';

export function playerAccount(playerId: string): string {
  return `player:${playerId}`;
}

/** The ids of the players whose wallets are among these accounts. */
export function playersIn(accounts: readonly string[]): string[] {
  const prefix = playerAccount('');
  return accounts.flatMap((account) => (account.startsWith(prefix) ? account.slice(prefix.length) : []));
}

/** A player's stakes that wait for a result. */
export function heldAccount(playerId: string): string {
  return `held:${playerId}`;
}

/** The chips that a table holds for its players. */
export function escrowAccount(tableId: string): string {
  return `table:${tableId}`;
}

/** A tournament's prize pool and bounties, until they are refunded or won. */
export function poolAccount(tournamentId: string): string {
  return `pool:${tournamentId}`;
}

export function mayGoNegative(account: string): boolean {
  return account === ISSUANCE || account === HOUSE;
}
