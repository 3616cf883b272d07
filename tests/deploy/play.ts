import { parseEnv } from 'node:util';
import { Game, Guest, tableOf } from '../e2e/fixtures/room.js';
import { cardroom } from '../support/index.js';

export const DEPOSIT = 1000;

export async function freshSecrets(): Promise<{ text: string; values: Record<string, string> }> {
  const { stdout } = await cardroom(['secrets']);
  return { text: stdout, values: parseEnv(stdout) as Record<string, string> };
}

/** A production room lets no stranger in and gives no chips away, so an admin signs two players up and pays them in. Their first hand is dealt. */
export async function dealInProduction(url: string, adminToken: string, guests: Guest[]): Promise<Game> {
  const [admin, ...players] = [new Guest(url), new Guest(url), new Guest(url)];
  guests.push(admin, ...players);
  await admin.useToken(adminToken);
  for (const [index, player] of players.entries()) {
    player.useSession(await admin.api.register({ name: `Player ${index + 1}`, password: 'a long password' }));
    expect(await player.chips()).toBe(0);
    await admin.api.deposit({
      playerId: player.id,
      amount: DEPOSIT,
      reason: 'Paid in at the desk',
      reference: `desk-${index}`,
    });
  }
  const { id, invite } = await players[0].api.openTable(tableOf({ isPrivate: true }));
  await players[0].api.pauseTable({ id });
  const game = new Game(id, players, invite);
  for (const table of game.tables) await table.join({ buyIn: 500 });
  await game.deal();
  return game;
}
