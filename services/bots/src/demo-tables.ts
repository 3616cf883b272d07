import type { CardroomClient, NewTable } from '@cardroom/client';
import type { Logger } from 'pino';
import { isRefusal, logged } from './bot-context.js';

interface DemoTable extends NewTable {
  /** The idempotency key from which the table's id is derived, so it must never change. */
  readonly key: string;
  readonly bots: number;
}

const DEMO_TABLES: readonly DemoTable[] = [
  { key: 'holdem', name: 'The Green Room', gameType: 'TEXAS_HOLDEM', smallBlind: 5, bigBlind: 10, bots: 4 },
  { key: 'starter', name: 'Kitchen Table', gameType: 'TEXAS_HOLDEM', smallBlind: 1, bigBlind: 2, bots: 2 },
  { key: 'omaha', name: 'Riverboat', gameType: 'OMAHA', smallBlind: 5, bigBlind: 10, bots: 3 },
  { key: 'short-deck', name: 'Sixes and Up', gameType: 'SHORT_DECK', smallBlind: 5, bigBlind: 10, bots: 3 },
  { key: 'stud', name: 'Seventh Street', gameType: 'STUD_7_CARD', smallBlind: 10, bigBlind: 20, bots: 3 },
  {
    key: 'mixed',
    name: 'The Grand Tour',
    gameType: 'MIXED_GAME',
    smallBlind: 5,
    bigBlind: 10,
    bots: 3,
    handsPerVariant: 4,
  },
  {
    key: 'home-game',
    name: 'Home Game',
    gameType: 'MIXED_GAME',
    smallBlind: 5,
    bigBlind: 10,
    bots: 2,
    variants: ['DEUCE_TRIPLE_DRAW', 'OMAHA', 'RAZZ', 'BADUGI', 'FIVE_CARD_DRAW', 'DEUCE_SINGLE_DRAW'],
    dealersChoice: true,
    handsPerVariant: 4,
    straddle: 'under_the_gun',
    runItTwice: true,
    bombPot: { everyHands: 6, ante: 20, boards: 2 },
  },
];

/** Opens each demo table and asks for its bots. Every call has a fixed key, so a restart adds nothing. */
export async function openDemoTables({ api }: CardroomClient, log: Logger): Promise<void> {
  for (const { key, bots, ...game } of DEMO_TABLES) {
    const table: NewTable = {
      ...game,
      maxPlayers: 6,
      minBuyIn: 20 * game.bigBlind,
      maxBuyIn: 200 * game.bigBlind,
    };
    try {
      const { id } = await api.openTable(table, { idempotencyKey: `demo-${key}` });
      for (let bot = 1; bot <= bots; bot++)
        await api.addBot({ id }, { idempotencyKey: `demo-${key}-bot-${bot}` });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      log.warn({ table: key, ...logged(error) }, 'A demo table was refused');
    }
  }
}
