import { readFileSync, writeFileSync } from 'node:fs';
import { pocketWords } from '@cardroom/client';
import { until } from '../../support/index.js';
import { openRoulette, UNHURRIED } from '../fixtures/roulette-tables.js';
import { DESKTOP, PHONE, type Site } from '../fixtures/site.js';
import { flawsOf } from './reading.js';

const STILL = { reducedMotion: 'reduce' } as const;
/** The least that a table allows. */
const SHORT_GRACE = { graceMs: 2000 };

export function comingBack(site: Site): void {
  test('bets stand through a look at the cashier; after a drop their refund is told, on any page', async () => {
    const [{ id, path }, player, gone] = await Promise.all([
      openRoulette(site, { ...UNHURRIED, ...SHORT_GRACE, name: 'Main wheel' }),
      site.guest(),
      site.guest(),
    ]);
    const ownOf = async ({ api }: typeof player) => (await api.rouletteTable({ id })).own;
    const ann = await site.visit(path, player, { ...DESKTOP, ...STILL });
    await ann.button(/^17 black/).click();
    await ann.link('Wallet: 9,995').click();
    // Once a player who went later has been refunded, Ann has been away for longer than the table's grace.
    await gone.roulette(id).bet(1, 'red');
    gone.roulette(id).unwatch();
    await until(async () => (await ownOf(gone)).refund);
    expect((await ownOf(player)).wagers).toMatchObject([{ target: '17', status: 'placed' }]);

    ann.relay.cut();
    await ann.sees('Your roulette bets are refunded if you are away for 2 s');
    await until(async () => (await ownOf(player)).refund);
    await ann.page.goto('about:blank');
    ann.relay.mend();
    await ann.page.goto('/cashier');
    const told = 'Your 5 on spin 1 was refunded, because you were disconnected.';
    await ann.sees(`Main wheel: ${told}`);
    await ann.page.goto(path);
    await ann.sees(told);
    await ann.page.goto(`/casino/rounds/${id}/1`);
    await ann.sees('Refunded: you were disconnected');
  });

  test('a drop during a spin loses neither its result, its verdict nor the rebet', async () => {
    const [table, player, other] = await Promise.all([
      openRoulette(site, { ...SHORT_GRACE, name: 'Main wheel', bettingMs: 5000, spinMs: 0, resultMs: 0 }),
      site.guest(),
      site.guest(),
    ]);
    const { id, path } = table;
    const seen = () => player.api.rouletteTable({ id });
    const ann = await site.visit(path, player, { ...PHONE, ...STILL });
    await ann.button(/^17 black/).click();
    await until(() => seen().then(({ own }) => own.wagers[0]?.status === 'placed' || own.result));
    // The bet stands from here on, however slow the machine is.
    await player.api.casinoMove({ game: 'roulette', id, move: { type: 'leave', afterSpin: true } });
    ann.relay.cut();
    await other.roulette(id).join();
    await until(async () => ((await seen()).lastSpin?.round ?? 0) >= 2);
    await table.change({ ...UNHURRIED, name: 'Main wheel' });
    const { pocket, net } = (await seen()).own.result!;

    ann.relay.mend();
    await ann.sees(`Your last spin (1): ${pocketWords(pocket)}`);
    await ann.button('Verified: Spin 1').waitFor();
    await ann.page.reload();
    await ann.button('Verified: Spin 1').waitFor();

    await ann.button('Rebet').click();
    await until(async () => (await seen()).own.wagers[0]?.status === 'placed');
    await table.change({ ...UNHURRIED, name: 'Renamed' });
    await ann.sees('5 refunded: the table’s settings were changed');
    await ann.button('Fairness').waitFor();

    await ann.link('Your spins here').click();
    await ann.link(/^Roulette, spin 1 at Main wheel/).click();
    await ann.sees('The pocket follows from the commitment that you saw');
    await ann.sees(net > 0 ? '+175' : '−5');
    expect(await flawsOf(ann)).toEqual([]);
    const [file] = await Promise.all([
      ann.page.waitForEvent('download'),
      ann.button('Save the proof').click(),
    ]);
    expect(file.suggestedFilename()).toBe(`cardroom-proof-spin-1-${id}.json`);
    expect(JSON.parse(readFileSync(await file.path(), 'utf8'))).toMatchObject({ round: 1, pocket });

    await ann.page.route('**/me/rounds/*', async (route) => {
      const shown = await player.api.myRound({ id, round: 1 });
      await route.fulfill({ json: { ...shown, result: { pocket: pocket === '1' ? '2' : '1' } } });
    });
    await ann.page.reload();
    await ann.sees('The proof is not of the outcome that is shown here.');
  });
}

export function afterRestart(site: Site, casinoFile: string): void {
  afterAll(async () => {
    writeFileSync(casinoFile, '');
    await site.platform.kill('casino', 'SIGTERM');
    await site.platform.ready();
  });

  test('its refund is told, and so is a HedgeEm game that was dealt out while the player was away', async () => {
    const [{ path }, player] = await Promise.all([openRoulette(site, UNHURRIED), site.guest()]);
    const ann = await site.visit(path, player, { ...DESKTOP, ...STILL });
    await ann.button(/^17 black/).click();
    await ann.link('Wallet: 9,995').waitFor();
    await ann.page.getByText('Placing').waitFor({ state: 'detached' });
    writeFileSync(casinoFile, '[hedgeem]\nrunOutMs = 1000\n');
    await site.platform.kill('casino', 'SIGTERM');
    await ann.sees('Your 5 on spin 1 was refunded, because the room restarted.');

    // A slow machine may miss the second for which a game waits.
    const id = await until(async () => {
      const { id, hands } = await player.api.dealHedgeEm({ hands: 4 });
      return (await player.api.betHedgeEm({ id, hand: hands.findIndex(({ odds }) => odds), amount: 10 })).id;
    });
    const outcome = await until(async () => (await player.api.myRound({ id })).outcome);
    await ann.goTo('Casino');
    await ann.sees(`Your HedgeEm game was dealt out while you were away: ${outcome}.`);
    await ann.link('See the game').click();
    await ann.sees(/Dealt out while you were away\. Hands? /);
    await ann.button('Not verified: This game').click();
    const [file] = await Promise.all([
      ann.page.waitForEvent('download'),
      ann.button('Save the proof').click(),
    ]);
    expect(file.suggestedFilename()).toBe(`cardroom-proof-hedgeem-${id}.json`);
  });
}
