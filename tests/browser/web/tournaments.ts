import type { Table } from '@cardroom/client';
import { until } from '../../support/index.js';
import { callDown, PHONE, type Site } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';

/** Plays each turn in one way, until the function that it gives is called. */
function keepOn(table: Table, way: 'folding' | 'going all in'): () => void {
  const stop = table.onTurn(({ prompt }) => {
    const raise = prompt.legal.find(({ action }) => action === 'raise');
    if (way === 'folding') void table.act('fold');
    else void table.act(raise ? 'raise' : 'call', raise?.max);
  });
  table.watch();
  return stop;
}

export function tournaments(site: Site): void {
  test('on a phone, a player registers in the lobby, is taken to their table, and follows a move', async () => {
    const [token, director, player, ...others] = await Promise.all([
      site.platform.token('director'),
      site.guest(),
      site.guest('Tess'),
      site.guest(),
      site.guest(),
      site.guest(),
    ]);
    await director.useToken(token);
    const { api } = director;
    const { id } = await api.createTournament({
      ...{ name: 'Sunday Major', mode: 'online', buyIn: 100, fee: 10, seatCount: 3 },
      ...{ actionSeconds: 300, nextHandMs: 1000 },
    });
    await Promise.all(others.map((other) => other.api.registerForTournament({ id })));

    const tess = await site.visit('/', player, { ...PHONE, reducedMotion: 'reduce' });
    await tess.link('Tournaments').tap();
    await tess.link(/^Sunday Major/).waitFor();
    await expectSound(tess);
    const sections = tess.page.getByRole('navigation', { name: 'Sections' });
    expect(await sections.evaluate((nav) => nav.scrollWidth - nav.clientWidth)).toBe(0);
    await tess.link(/^Sunday Major/).tap();
    const register = async () => {
      await tess.button('Register').tap();
      await tess.confirm('Pay 110 chips');
      await tess.sees('You are registered');
    };
    await register();
    await tess.button('Unregister').tap();
    await register();
    await tess.page.getByRole('row', { name: /Tess/ }).waitFor();
    await expectSound(tess);
    await tess.button('Prizes').tap();
    await tess.page.getByRole('row', { name: '1st 65% 260' }).waitFor();
    await tess.button('Structure').tap();
    await tess.sees('Seats at a table');
    await expectSound(tess);

    await api.startTournament({ id });
    await tess.group('Your seat').getByText('Tess').waitFor();
    await tess.link(/^Level 1 · .* of 4 · 2 paid/).waitFor();
    await expectSound(tess);
    const { items } = await api.tournamentTables({ id });
    const from = items.find(({ seats }) => seats.some(({ playerName }) => playerName === 'Tess'))!;
    const to = items.find((table) => table !== from)!;
    expect(tess.page.url()).toContain(`/table/${from.id}`);

    const { playerId } = from.seats.find(({ playerName }) => playerName === 'Tess')!;
    const seatPosition = to.seats.find(({ isEmpty }) => isEmpty)!.position;
    await api.seatPlayer({ id, playerId: playerId!, tableId: to.id, seatPosition });
    // She is moved only between hands, so the one under way is played out.
    for (const client of [player, ...others]) {
      const table = client.table(from.id);
      callDown(table);
      table.watch();
    }
    await tess.sees(`You have been moved to ${to.name}, seat ${seatPosition}.`);
    await until(() => tess.page.url().endsWith(`/table/${to.id}`));
    await tess.group('Your seat').getByText('Tess').waitFor();
    await expectSound(tess);
    await api.cancelTournament({ id });
  });

  test('a director starts an online event, and a player who busts is told their place and re-enters at the table', async () => {
    const [token, director, folder, ...players] = await Promise.all([
      site.platform.token('director'),
      site.guest(),
      site.guest(),
      site.guest('Uma'),
      site.guest('Vic'),
    ]);
    await director.useToken(token);
    const { id } = await director.api.createTournament({
      ...{ name: 'Second chance', mode: 'online', buyIn: 100, reEntries: 1, lateRegistrationLevels: 4 },
      ...{ actionSeconds: 300, nextHandMs: 1000 },
    });
    await Promise.all([folder, ...players].map(({ api }) => api.registerForTournament({ id })));
    const still = { ...PHONE, reducedMotion: 'reduce' } as const;
    const [desk, ...phones] = await Promise.all([
      site.visit(`/director/${id}`, director, still),
      ...players.map((player) => site.visit(`/tournaments/${id}`, player, still)),
    ]);
    await Promise.all([
      desk.button('More for Vic').waitFor(),
      ...phones.map((phone) => phone.sees('You are registered')),
    ]);
    await desk.button('Start').tap();
    await desk.confirm('Start now');
    await Promise.all(phones.map((phone) => phone.group('Your seat').waitFor()));

    const tableId = (await director.api.tournamentTables({ id })).items[0]!.id;
    const stops = [
      keepOn(folder.table(tableId), 'folding'),
      ...players.map((player) => keepOn(player.table(tableId), 'going all in')),
    ];
    const loser = await until(async () => {
      const seen = await Promise.all(phones.map(({ page }) => page.getByText('You finished 3rd.').count()));
      return phones[seen.indexOf(1)];
    });
    for (const stop of stops) stop();
    await desk.sees('Out in 3rd');
    await loser.link('Standings').waitFor();
    await expectSound(loser);
    await loser.button('Re-enter').tap();
    await loser.confirm('Pay 100 chips');
    await loser.link(/^Level 1 · .* of 3 /).waitFor();
    await loser.link('Wallet: 9,800').waitFor();
    await desk.sees('3 of 3 players');
    await expectSound(desk);
    await director.api.cancelTournament({ id });
  });
}
