import type { GameType, Table } from '@cardroom/client';
import { until } from '../../support/index.js';
import { DESKTOP, PHONE, type Site } from '../fixtures/site.js';
import { clerkOf } from '../fixtures/trading-day.js';
import type { Album } from './album.js';

export const SEATS: Record<GameType, number> = {
  TEXAS_HOLDEM: 10,
  OMAHA: 10,
  OMAHA_5: 8,
  OMAHA_HI_LO: 10,
  SHORT_DECK: 10,
  STUD_7_CARD: 8,
  STUD_HI_LO: 8,
  MIXED_GAME: 8,
};

const NAMES = [
  'Ada',
  'Maximiliana Featherstonehaugh III',
  'Bo',
  'WWWWWWWWWWWWWWWW',
  'Chidi',
  'Dolores Abernathy',
  'Émile',
  'Farah',
  'Gus',
  'Hye-jin',
];
const HIGH_STAKES = { smallBlind: 12_500, bigBlind: 25_000, minBuyIn: 25_000, maxBuyIn: 50_000_000 };
/** Two short stacks, so that there are side pots. */
const DEEP_STACKS = [
  12_345_678, 23_456_789, 40_000, 9_876_543, 55_000, 4_500_000, 7_250_000, 1_000_000, 3_333_333, 15_000_000,
];

let tableCount = 0;

/** Seat 1 mid-hand with a decision to make, and at the showdown. A full table has long names and big numbers. */
export async function shootTable(
  site: Site,
  album: Album,
  gameType: GameType,
  seatCount: number,
): Promise<void> {
  const isFull = seatCount > 2;
  tableCount++;
  const players = await Promise.all(
    NAMES.slice(0, seatCount).map((name) => site.guest(`${name} ${tableCount}`)),
  );
  if (isFull) {
    const { api } = await clerkOf(site);
    for (const player of players) {
      const playerId = player.session.get()!.player.id;
      await api.deposit({ playerId, amount: 25_000_000, reference: playerId, reason: 'High stakes' });
    }
  }
  const game = await site.game(
    players,
    { gameType, maxPlayers: isFull ? seatCount : 6, ...(isFull && HIGH_STAKES) },
    isFull ? DEEP_STACKS : [],
  );
  const visitors = await Promise.all(
    [DESKTOP, PHONE].map((device) => site.visit(game.path, players[0], device)),
  );
  await Promise.all(visitors.map((visitor) => visitor.group('Your seat').waitFor()));

  const [own, ...others] = game.tables as [Table, ...Table[]];
  const posedRound = gameType.startsWith('STUD') ? 4 : 3;
  for (const table of others) table.onTurn(() => betOrCall(table));
  const stop = own.onTurn(({ view, prompt }) => {
    const isFacingBet = prompt.legal.some(({ action }) => action === 'call');
    if (view.bettingRound < posedRound || !isFacingBet) checkOrCall(own);
  });
  await game.start();
  await until(
    () =>
      own.state.get().prompt &&
      own.state.get().view!.bettingRound >= posedRound &&
      own.state.get().view!.currentBet > 0,
  );
  await Promise.all(visitors.map((visitor) => visitor.turn.getByText('Call').waitFor()));
  const name = `${gameType.toLowerCase()}-${isFull ? 'full' : 'two'}`;
  await album.take(`${name}-turn`, ...visitors);

  stop();
  own.onTurn(() => checkOrCall(own));
  checkOrCall(own);
  await own.state.until(({ view }) => view!.result);
  await Promise.all(others.filter((_, index) => index % 3 !== 2).map((table) => showIfHidden(table)));
  await Promise.all(visitors.map((visitor) => visitor.page.reload()));
  await Promise.all(visitors.map((visitor) => visitor.group('Result').waitFor()));
  await album.take(`${name}-showdown`, ...visitors);
}

function checkOrCall(table: Table): void {
  void table.act(table.state.get().prompt!.legal.some(({ action }) => action === 'check') ? 'check' : 'call');
}

function betOrCall(table: Table): void {
  const bet = table.state.get().prompt!.legal.find(({ action }) => action === 'bet');
  if (bet) void table.act('bet', bet.min);
  else checkOrCall(table);
}

async function showIfHidden(table: Table): Promise<void> {
  const { view, seat } = await table.state.until(({ view }) => view!.result);
  if (!view!.shown.some((shown) => shown.seat === seat!.seat)) await table.showCards();
}
