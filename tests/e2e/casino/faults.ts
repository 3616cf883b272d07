import { until } from '../../support/index.js';
import { eventually } from '../fixtures/eventually.js';
import { FREE_CHIPS } from '../fixtures/room.js';
import { inRedis, withPostgres } from '../fixtures/stores.js';
import { betOnSomeSpin, codeOf, type CasinoRoom, OPEN, paidResult } from './casino-room.js';

/** One of these wins, whatever the pocket. */
const COVER = ['red', 'black', '0'].map((target) => ({ target, amount: 10 }));

export function faults(room: CasinoRoom): void {
  /** How each of a player's holds ended, by the ledger. */
  const holdsOf = (playerId: string) =>
    withPostgres(room.platform, async (postgres) => {
      const query = 'select outcome from wallet.holds where player_id = $1 order by placed_by';
      return (await postgres.query(query, [playerId])).rows.map(({ outcome }) => outcome);
    });

  test('with the wallet down, and the casino killed between the draw and the payment, each stake resolves once', async () => {
    const [spinner, hedger, early, late] = await room.guests(4);
    const open = await room.table(OPEN);
    await early!.roulette(open).bet(25, 'odd');
    await late!.roulette(open).ready();
    const { hands } = await hedger!.hedgeEm.deal();
    await hedger!.hedgeEm.bet(
      hands.findIndex(({ odds }) => odds !== null),
      100,
    );
    const id = await room.table({ bettingMs: 700, spinMs: 300, resultMs: 0 });
    const table = spinner!.roulette(id);

    // Frozen, because the launcher would replace a dead one at once. A slow machine may need another spin.
    const wallet = await room.pidOf('wallet');
    let [chips, spins] = [FREE_CHIPS, 0];
    for (;;) {
      await betOnSomeSpin(table, COVER);
      spins++;
      process.kill(wallet, 'SIGSTOP');
      if ((await spinner!.api.rouletteTable({ id })).own.wagers.length > 0) break;
      process.kill(wallet, 'SIGCONT');
      chips += (await until(() => !table.state.get().own.wagers.length && paidResult(table))).net;
    }

    let lateBet, drawn;
    try {
      lateBet = codeOf(late!.roulette(open).bet(40, 'even'));
      await late!.roulette(open).state.until(({ own }) => own.wagers[0]?.status === 'waiting');
      await table.sitOut();
      await Promise.all([
        table.state.until(({ own }) => own.pending.length > 0),
        hedger!.hedgeEm
          .advance()
          .then(() => hedger!.hedgeEm.advance())
          .then(() => hedger!.hedgeEm.advance()),
      ]);
      drawn = table.state.get().own.result!;
      await room.platform.kill('casino');
      // Until the casino is back, the answer is the picture in Redis, which may be a second behind.
      await eventually(async () => {
        const after = await spinner!.api.rouletteTable({ id });
        expect(after.own.result).toEqual({ ...drawn!, payment: 'pending' });
        expect(after.history).toContain(drawn!.pocket);
        const game = await hedger!.api.hedgeEmGame({ id: hedger!.hedgeEm.game.get()!.id });
        expect(game.result?.payment).toBe('pending');
      });
    } finally {
      await room.platform.kill('wallet');
    }

    expect(await paidResult(table)).toMatchObject({
      round: drawn.round,
      pocket: drawn.pocket,
      net: drawn.net,
    });
    expect(await spinner!.api.wallet()).toMatchObject({ available: chips + drawn.net, held: 0 });
    const game = await hedger!.hedgeEm.game.until((each) => each?.result?.payment === 'paid');
    expect(await hedger!.chips()).toBe(FREE_CHIPS + game!.result!.net);
    // The round that was open goes on from the log, with the wager that was waiting for the wallet.
    expect(await lateBet).toBe('ok');
    expect(await early!.api.rouletteTable({ id: open })).toMatchObject({
      round: 1,
      totals: { odd: 25, even: 40 },
    });
    expect((await holdsOf(spinner!.id)).filter((outcome) => outcome === 'settled')).toHaveLength(3 * spins);
    expect(await Promise.all([hedger!, early!, late!].map((each) => holdsOf(each.id)))).toEqual([
      ['settled'],
      [null],
      [null],
    ]);
    await room.platform.ready();
    await room.expectBalancedBooks();
  });

  test('a table is shown while no casino answers', async () => {
    const [player, spectator] = await room.guests(2);
    const id = await room.table(OPEN);
    await player!.roulette(id).bet(25, 'odd');
    const isStored = ({ place, bytes }: { place: string; bytes: Buffer }) =>
      place.includes(id) && bytes.includes('"placed"');
    await until(async () => (await inRedis(room.platform)).some(isStored), { intervalMs: 200 });
    const casino = await room.pidOf('casino');
    process.kill(casino, 'SIGSTOP');
    try {
      const [read, watched] = await Promise.all([
        player!.api.rouletteTable({ id }),
        spectator!.roulette(id).ready(),
      ]);
      expect(read.own.wagers).toMatchObject([{ amount: 25 }]);
      expect(watched.totals).toEqual({ odd: 25 });
    } finally {
      process.kill(casino, 'SIGCONT');
    }
    await player!.roulette(id).leave();
    await spectator!.roulette(id).state.until(({ view }) => view?.seated === 0);
  });

  describe('an orderly stop', () => {
    afterAll(() => room.restartWith());

    test('refunds an undrawn round, keeps a HedgeEm game, and reads the file again', async () => {
      const [player, hedger] = await room.guests(2);
      const table = player!.roulette(await room.table(OPEN));
      await table.betAll(COVER);
      const dealt = await hedger!.hedgeEm.deal();
      const { bets } = await hedger!.hedgeEm.bet(
        dealt.hands.findIndex(({ odds }) => odds !== null),
        100,
      );
      await room.restartWith('[[roulette]]\nid = "salon"\nmaxBet = 500\n[hedgeem]\nrunOutMs = 1000\n');

      await player!.comesToHave(FREE_CHIPS);
      await table.state.until(
        ({ view, own }) => view?.phase === 'betting' && view.round === 2 && !own.pending.length,
      );
      expect(await holdsOf(player!.id)).toEqual(['voided', 'voided', 'voided']);
      expect(table.state.get().own.refund).toMatchObject({ round: 1, reason: { code: 'shutdown' } });
      expect(await hedger!.hedgeEm.resume()).toMatchObject({ id: dealt.id, bets, settings: dealt.settings });
      await eventually(async () => {
        const planned = (await player!.api.rouletteTables()).items.filter(({ id }) =>
          ['salon', 'annex'].includes(id),
        );
        expect(planned).toMatchObject([{ id: 'salon', settings: { maxBet: 500 } }]);
      });

      // With the file's short wait, a game left open is run out by itself, and a frame says so.
      const { hedgeEm, api } = await room.guest();
      const { id } = await hedgeEm.deal(2);
      expect(await hedgeEm.game.until((game) => game?.isGameOver)).toMatchObject({ isRunOut: true });
      expect(await api.myRound({ id })).toMatchObject({ status: 'settled', result: { isRunOut: true } });
    });
  });

  test('the lists are rebuilt from the log, and the books balance', async () => {
    const { api } = await room.admin();
    const ids = async () => (await api.rouletteTables()).items.map(({ id }) => id);
    const before = await ids();
    expect((await api.rebuild()).projections).toContain('casino-listings');
    expect(await ids()).toEqual(before);
    await room.expectBalancedBooks();
  });
}
