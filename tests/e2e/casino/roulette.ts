import { playRoulette, scatter } from '@cardroom/bots';
import { type CardroomError, type RouletteResult, seededRandom } from '@cardroom/client';
import { casinoLog } from '@cardroom/contracts/casino';
import { EventStore, Log } from '@cardroom/event-log';
import { createLogger } from '@cardroom/service-kit';
import { until } from '../../support/index.js';
import { eventually } from '../fixtures/eventually.js';
import { FREE_CHIPS, sum } from '../fixtures/room.js';
import { inNats, inOutput, inPostgres, inRedis, withNats } from '../fixtures/stores.js';
import { betOnSomeSpin, codeOf, type CasinoRoom, OPEN, paidResult, transfersOf } from './casino-room.js';

export function roulette(room: CasinoRoom): void {
  test("the file's tables are listed, and only an admin opens others", async () => {
    const { api } = await room.guest();
    const { items } = await api.rouletteTables({ limit: 100 });
    expect(['salon', 'annex'].map((id) => items.find((table) => table.id === id))).toMatchObject([
      { id: 'salon', phase: 'idle', settings: { racetrack: true } },
      { id: 'annex', settings: { wheel: 'double' } },
    ]);
    expect(await codeOf(api.openRouletteTable({}))).toBe('FORBIDDEN');
    await expect(room.table({ wheel: 'double', racetrack: true })).rejects.toMatchObject({
      status: 400,
      field: 'racetrack',
    });
    expect(await codeOf((await room.admin()).api.changeRouletteTable({ id: 'salon' }))).toBe('SET_BY_FILE');
  });

  test('a quote gives the return on each winning pocket, or names the field at fault', async () => {
    const { api } = await room.guest();
    const quote = (wheel: 'single' | 'double', target: string, amount = 10) =>
      api.rouletteQuote({ wheel, target, amount });
    expect((await quote('single', '17')).returns).toEqual({ 17: 360 });
    expect((await quote('double', 'basket')).returns).toEqual({ 0: 70, '00': 70, 1: 70, 2: 70, 3: 70 });
    await expect(quote('double', 'voisins')).rejects.toMatchObject({ status: 400, field: 'target' });
    await expect(quote('single', '17', 1e12)).rejects.toMatchObject({ status: 400, code: 'RETURN_OVERFLOW' });
  });

  test('a bad wager is refused with its reason before any chip is held', async () => {
    const player = await room.guest();
    const limits = { minBet: 5, maxBet: 1e11, maxTotal: 1e12, maxReturn: 1e12 };
    const table = player.roulette(await room.table({ ...OPEN, ...limits }));
    const cases = [
      ['37', 10, 'UNKNOWN_TARGET'],
      ['split 3 4', 10, 'WRONG_SHAPE'],
      ['voisins', 9, 'NO_RACETRACK'],
      ['red', 4, 'BET_TOO_SMALL'],
      ['red', 1e11 + 1, 'BET_TOO_LARGE'],
      ['17', 1e11, 'RETURN_OVERFLOW'],
      ['red', FREE_CHIPS - 9, 'INSUFFICIENT_FUNDS'],
      ['red', 5.5, 'INVALID_INPUT'],
    ] as const;
    for (const [target, amount, code] of cases)
      expect(
        await codeOf(
          table.betAll([
            { target: 'odd', amount: 10 },
            { target, amount },
          ]),
        ),
      ).toBe(code);
    expect(await codeOf(table.bet(FREE_CHIPS + 1, 'red'))).toBe('INSUFFICIENT_FUNDS');
    expect(await transfersOf(player)).toEqual([]);
  });

  test('undo, clear, leaving and closing each refund, and a spectator sees only totals', async () => {
    const [player, spectator] = await room.guests(2);
    const id = await room.table(OPEN);
    const [table, watched] = [player!.roulette(id), spectator!.roulette(id)];
    await watched.ready();
    const admin = await room.admin();
    for (const takeBack of [
      () => table.undo(),
      () => table.clear(),
      () => table.leave(),
      () => admin.api.closeRouletteTable({ id }),
    ]) {
      await table.bet(10, 'split 2 1');
      expect(table.state.get().own.wagers).toMatchObject([{ target: 'split 1/2', status: 'placed' }]);
      await watched.state.until(({ view }) => view?.totals['split 1/2'] === 10);
      await takeBack();
      await watched.state.until(({ view }) => !view?.totals['split 1/2']);
    }
    await player!.comesToHave(FREE_CHIPS);
    expect((await transfersOf(player!)).sort()).toEqual([...Array(4).fill('hold'), ...Array(4).fill('void')]);
    expect(await codeOf(table.bet(10, 'red'))).toBe('TABLE_CLOSED');
    expect(JSON.stringify(spectator!.messages)).not.toContain(player!.id);
  });

  test('while the wheel spins no bet is taken, and no pocket can be read from a store or a message', async () => {
    const player = await room.guest();
    const id = await room.table({ bettingMs: 200, spinMs: 60_000 });
    const table = player.roulette(id);
    await table.join();
    await table.state.until(({ view }) => view?.phase === 'spinning');
    expect(await codeOf(table.bet(10, 'red'))).toBe('BETTING_CLOSED');
    expect(JSON.stringify(player.messages)).not.toContain('"pocket"');

    const logged = await withNats(room.platform, async (nats) => {
      const log = new Log(
        casinoLog,
        await new EventStore(nats, 1, createLogger('test', 'silent')).log('casino'),
      );
      const names = [];
      for await (const { events } of log.read(id, 0))
        names.push(
          ...events.map(
            ({ event: { event } }) => (event?.$case === 'roulette' ? event.value.event : event)?.$case,
          ),
        );
      return names;
    });
    expect(logged.filter((name) => name !== 'resumed')).toEqual([
      'opened',
      'spinCommitted',
      'seatChanged',
      'bettingOpened',
      'bettingClosed',
    ]);

    // The pocket follows from the round's secret, which closing the table reveals.
    const { platform } = room;
    const stores = await Promise.all([inNats(platform), inPostgres(platform), inRedis(platform)]);
    const heard = { place: 'messages', bytes: Buffer.from(JSON.stringify(player.messages)) };
    const whileSpinning = [...stores.flat(), ...inOutput(platform), heard];
    await (await room.admin()).api.closeRouletteTable({ id });
    const { secret, commitment } = await until(() => player.api.spinProof({ id, round: 1 }));
    const placesOf = (hex: string) => {
      const raw = Buffer.from(hex, 'hex');
      const spellings = [raw, hex, raw.toString('base64')];
      const found = whileSpinning.filter(({ bytes }) => spellings.some((each) => bytes.includes(each)));
      return found.map(({ place }) => place);
    };
    expect(placesOf(secret)).toEqual([]);
    expect(placesOf(commitment)).toEqual(
      expect.arrayContaining(['messages', expect.stringMatching(/^casino/)]),
    );
  });

  test('a spin pays each wager by its quote, to a player who leaves after it', async () => {
    const player = await room.guest();
    const table = player.roulette(
      await room.table({ racetrack: true, bettingMs: 700, spinMs: 0, resultMs: 0 }),
    );
    const wagers = ['red', 'black', 'voisins', 'tiers', 'orphelins'].map((target) => ({
      target,
      amount: 90,
    }));
    await betOnSomeSpin(table, wagers);
    await table.leave({ afterSpin: true });
    const result = await paidResult(table);
    const quotes = await Promise.all(
      wagers.map((wager) => player.api.rouletteQuote({ wheel: 'single', ...wager })),
    );
    const returns = quotes.map((quote) => quote.returns[result.pocket] ?? 0);
    expect(result.wagers.map(({ returned }) => returned)).toEqual(returns);
    expect(result.net).toBe(sum(returns) - 450);
    expect(table.state.get().own.seat).toBeNull();
    expect(await player.api.wallet()).toMatchObject({ available: FREE_CHIPS + result.net, held: 0 });
  });

  test("bots' wallets move by their results, and the books balance while they play", async () => {
    const id = await room.table({ wheel: 'double', bettingMs: 500, spinMs: 0, resultMs: 0 });
    const bots = await room.guests(6);
    const results = bots.map((): RouletteResult[] => []);
    const errors = new Set<string>();
    const stops = bots.map((bot, index) => {
      bot.roulette(id).onSpin(({ result }) => result && results[index]!.push(result));
      const onError = (error: unknown) => errors.add((error as CardroomError).code);
      return playRoulette(bot.roulette(id), { strategy: scatter(5), random: seededRandom(index), onError });
    });
    await until(() => results.every((own) => own.length > 0));
    await room.expectBalancedBooks();
    for (const stop of stops) stop();
    await Promise.all(bots.map((bot) => bot.roulette(id).leave()));
    for (const [index, bot] of bots.entries()) {
      const due = () => FREE_CHIPS + sum(results[index]!.map(({ net }) => net));
      await eventually(async () =>
        expect(await bot.api.wallet()).toMatchObject({ available: due(), held: 0 }),
      );
    }
    expect([...errors].filter((code) => code !== 'BETTING_CLOSED')).toEqual([]);
  });

  test('a player who stays disconnected is refunded, and one who stays connected is not', async () => {
    const [goer, stayer] = await room.guests(2);
    const id = await room.table({ ...OPEN, graceMs: 2000 });
    await stayer!.roulette(id).bet(20, 'black');
    await goer!.roulette(id).bet(10, 'red');
    const { state } = stayer!.roulette(id);
    await state.until(({ view }) => view?.seated === 2);
    const session = goer!.session.get()!;
    goer!.close();
    const { view, own } = await state.until(({ view }) => view?.seated === 1);
    const later = room.stranger();
    later.useSession(session);
    await later.comesToHave(FREE_CHIPS);
    expect([view?.totals, own.seat]).toEqual([{ black: 20 }, 'playing']);
    expect(await stayer!.api.rouletteTable({ id })).toMatchObject({
      seated: 1,
      own: { wagers: [{ amount: 20 }] },
    });
  });
}
