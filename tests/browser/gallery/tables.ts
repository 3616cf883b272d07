import { byVariant, type GameType, type NewTable, type Table, VARIANT_FACTS } from '@cardroom/client';
import { until } from '../../support/index.js';
import { DESKTOP, type Game, PHONE, type Site } from '../fixtures/site.js';
import { clerkOf } from '../fixtures/trading-day.js';
import type { Visitor } from '../fixtures/visitor.js';
import type { Album } from './album.js';

export const SEATS: Record<GameType, number> = { ...byVariant(({ seatsMax }) => seatsMax), MIXED_GAME: 8 };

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

interface Seated {
  game: Game;
  /** Seat 1's screens. */
  visitors: Visitor[];
}

/** A full table has long names and big numbers. */
export async function seatTable(site: Site, settings: Partial<NewTable>, seatCount: number): Promise<Seated> {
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
    { ...settings, maxPlayers: isFull ? seatCount : 6, ...(isFull && HIGH_STAKES) },
    isFull ? DEEP_STACKS : [],
  );
  const visitors = await Promise.all(
    [DESKTOP, PHONE].map((device) => site.visit(game.path, players[0], device)),
  );
  await Promise.all(visitors.map((visitor) => visitor.group('Your seat').waitFor()));
  return { game, visitors };
}

export async function shootTable(
  site: Site,
  album: Album,
  gameType: GameType,
  seatCount: number,
): Promise<void> {
  const name = `${gameType.toLowerCase()}-${seatCount > 2 ? 'full' : 'two'}`;
  await poseHand(album, name, await seatTable(site, { gameType }, seatCount));
}

/** Seat 1 at its last draw if there is one, facing a bet late in the hand, and at the showdown. */
export async function poseHand(album: Album, name: string, { game, visitors }: Seated): Promise<void> {
  const [own, ...others] = game.tables as [Table, ...Table[]];
  const { streets } = VARIANT_FACTS[own.state.get().view!.gameType];
  const hasDraws = streets.some(({ isDraw }) => isDraw);
  const posedRound = hasDraws ? streets.length : streets.length - 1;
  for (const table of others) table.onTurn(() => betOrCall(table));
  const stop = own.onTurn(({ view, prompt }) => {
    const isPosed = prompt.legal.some(({ action }) => action === 'call' || action === 'draw');
    if (view.bettingRound < posedRound || !isPosed) checkOrCall(own);
  });
  await game.start();
  if (hasDraws) {
    await own.state.until(({ view, prompt }) => prompt && view!.bettingRound === posedRound);
    for (const visitor of visitors) {
      await visitor.sees(/^(The draw|Third draw of 3)$/);
      await visitor.button('Stand pat').waitFor();
      for (const key of ['1', '2']) await visitor.page.keyboard.press(key);
    }
    await album.take(`${name}-draw`, ...visitors);
    checkOrCall(own);
  }
  await until(
    () =>
      own.state.get().prompt &&
      own.state.get().view!.bettingRound >= posedRound &&
      own.state.get().view!.currentBet > 0,
  );
  await Promise.all(visitors.map((visitor) => visitor.turn.getByText('Call').waitFor()));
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

/** On a draw, each seat takes a different number, and seat 1 many, so that its discards pile up. */
function checkOrCall(table: Table): void {
  const { prompt, cards, seat } = table.state.get();
  const may = (wanted: string) => prompt!.legal.some(({ action }) => action === wanted);
  if (may('draw')) void table.draw(cards.slice((seat!.seat - 1) % 6));
  else void table.act(may('check') ? 'check' : 'call');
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
