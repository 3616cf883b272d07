import { join } from 'node:path';
import { dayOf } from '@cardroom/client';
import { Webhook } from 'standardwebhooks';
import { releases } from '../../compatibility/releases.js';
import { dismiss, gather } from '../../compatibility/stored/company.js';
import type { Facts } from '../../compatibility/stored/facts.js';
import { finishTournament } from '../../compatibility/stored/finish-play.js';
import { type Platform, Receiver, scratch, startPlatform, until } from '../../support/index.js';
import { returnTo } from '../deployment/return-to.js';
import { IdentityProvider } from '../fixtures/identity-provider.js';
import { FREE_CHIPS, Guest, type Room } from '../fixtures/room.js';

const DAY_MS = 86_400_000;
const PASSWORD = 'only for this test';

export function restoreTests(room: Room): void {
  let place: ReturnType<typeof scratch>;
  let restored: Platform | undefined;
  let receiver: Receiver;
  const provider = new IdentityProvider();
  const returned: Guest[] = [];

  async function signInAtProvider({ api }: Guest) {
    const { url, ticket } = await api.beginSso();
    await api.verifySso({ ticket, query: await provider.signIn(url, '1:Odile') });
    return (await api.ssoLogin({ ticket, name: 'Odile' })).player;
  }

  beforeAll(async () => {
    place = scratch();
    receiver = await Receiver.start();
    await provider.start(room.platform.url);
  });
  afterEach(async () => {
    for (const guest of returned.splice(0)) guest.close();
    await restored?.stop();
    restored = undefined;
  });
  afterAll(async () => {
    await receiver.stop();
    provider.stop();
    await place.reaper.reap();
  });

  test('voids what was open, replaces every commitment, and starts in maintenance with no credential that may have been revoked', async () => {
    const [game, idle, admin] = await Promise.all([
      room.game([500, 500]),
      room.game([500]),
      room.staff('admin'),
    ]);
    const { host } = game;
    await game.deal();
    await game.act('raise', 40);
    const { hands } = await host.hedgeEm.deal(4);
    const staked = await host.hedgeEm.bet(
      hands.findIndex(({ odds }) => odds !== null),
      100,
    );
    const reserved = await host.api.commitHedgeEm();
    const [slow, unused] = await Promise.all(
      ['Slow', 'Unused'].map((name) => admin.api.openRouletteTable({ name, bettingMs: 300_000 })),
    );
    await host.roulette(slow!.id).bet(25, '17');
    const commitmentsIn = async ({ api }: Guest) => [
      ...(await Promise.all(
        [game, idle].map(async ({ id, invite }) => (await api.table({ id, invite })).nextCommitment!.root),
      )),
      ...(await Promise.all(
        [slow!.id, unused!.id, 'european'].map(async (id) => (await api.rouletteTable({ id })).commitment),
      )),
    ];
    const before = await commitmentsIn(host);
    await host.table(game.id).say('Before the backup');
    const template = await admin.api.createTemplate({ name: 'Monthly', mode: 'online' });
    const rule = {
      frequency: 'monthly',
      dayOfMonth: 1,
      time: '12:00',
      firstDate: dayOf(Date.now() + 2 * DAY_MS, 'UTC'),
    } as const;
    const schedule = await admin.api.createSchedule({
      templateId: template.id,
      rule,
      opensSecondsBefore: 60,
    });
    const openedIn = async ({ api }: Guest) =>
      (await api.tournaments({ active: true })).items.filter(({ name }) => name === template.name);
    const first = schedule.next!.startsAt;
    const opensSecondsBefore = Math.ceil((first - Date.now()) / 1000);
    await admin.api.changeSchedule({ id: schedule.id, opensSecondsBefore });
    await until(async () => (await openedIn(admin)).length === 1);
    const webhook = await admin.api.createWebhook({ url: receiver.url, events: ['hand.finished'] });
    const { id: keyId, key } = await admin.api.createKey({ name: 'Back office', roles: ['admin'] });
    const user = { externalId: 'user-1', name: 'Restored Rita' };
    const fromSite = await admin.api.siteSession(user);
    const member = new Guest(room.platform.url);
    returned.push(member);
    await member.register('Restored Mo', PASSWORD);
    const resetLink = await admin.api.issueResetLink({ id: member.id });
    const invitation = await admin.api.invite({});
    await admin.api.setSso(provider.settings);
    const linked = await signInAtProvider(admin);
    // Such a room tells a stranger no reason for its maintenance.
    await admin.api.changeRoom({ signUp: 'closed', guests: false });
    const backup = join(place.folder, 'backup');
    expect(await room.platform.cli('backup', backup)).toMatchObject({ code: 0 });
    // The guest's refresh token is now of a later generation than the backup knows.
    host.useSession(await host.api.refresh({ refreshToken: host.session.get()!.refreshToken! }));
    await admin.api.deleteWebhook({ id: webhook.id });
    await admin.api.changeRoom({ signUp: 'open', guests: true });

    restored = await startPlatform({ backup });
    const again = await returnTo(game, restored.url);
    returned.push(...again.players);
    const notice =
      /backup of \d{4}-.* UTC, which was \d+ \w+ old.*Bans, breaks.* API keys and webhooks are paused/;
    expect((await again.host.api.room()).maintenance?.reason).toMatch(notice);
    await until(() => notice.test(restored!.output()));
    await until(async () =>
      (await commitmentsIn(again.host)).every((each) => each && !before.includes(each)),
    );
    expect(await again.served()).toMatchObject({
      seats: [{ stack: 500 }, { stack: 500 }],
      result: { voided: {} },
      board: [],
    });
    const owner = new Guest(restored.url);
    returned.push(owner);
    for (const token of [key, fromSite.token, member.session.get()!.token, admin.session.get()!.token])
      await expect(owner.useToken(token)).rejects.toMatchObject({ status: 401 });
    for (const { refreshToken } of [fromSite, member.session.get()!])
      await expect(owner.api.refresh({ refreshToken: refreshToken! })).rejects.toMatchObject({
        code: 'INVALID_TOKEN',
      });
    await expect(owner.api.checkResetCode({ code: resetLink.code })).rejects.toMatchObject({
      code: 'INVALID_CODE',
    });
    await owner.login('Restored Mo', PASSWORD);
    expect(await restored.cli('admin', 'resume-key', keyId)).toMatchObject({
      stdout: 'Resumed Back office.\n',
    });
    await owner.useToken(key);
    expect((await owner.api.invitations()).items).toMatchObject([{ id: invitation.id, status: 'withdrawn' }]);
    expect(await owner.api.siteSession(user)).toMatchObject({ player: fromSite.player, isNew: false });
    expect(await signInAtProvider(owner)).toEqual(linked);
    await owner.api.createKey({ name: 'Made afterwards', roles: ['site'] });
    await until(async () => (await owner.api.webhooks()).items[0]!.pending > 0);
    expect(receiver.requests).toEqual([]);
    await owner.api.changeWebhook({ id: webhook.id, isPaused: false });
    expect(await receiver.hears('hand.finished', ({ tableId }) => tableId === game.id)).toMatchObject({
      isVoid: true,
      players: [{ net: 0 }, { net: 0 }],
    });
    new Webhook(webhook.secret).verify(receiver.requests[0]!.body, receiver.requests[0]!.headers);
    await again.host.comesToHave(FREE_CHIPS - 500);
    expect(await again.host.api.hedgeEmGame({ id: staked.id })).toMatchObject({ isVoid: true, board: [] });
    expect(await restored.cli('reconcile')).toMatchObject({ code: 0 });

    expect(await restored.cli('admin', 'maintenance', 'off')).toMatchObject({ code: 0 });
    await expect(again.host.api.dealHedgeEm({ commitmentId: reserved.id })).rejects.toMatchObject({
      code: 'COMMITMENT_NOT_FOUND',
    });
    const director = new Guest(restored.url);
    returned.push(director);
    await director.useToken(await restored.token('director'));
    await director.api.changeSchedule({
      id: schedule.id,
      opensSecondsBefore: opensSecondsBefore + 31 * 86_400,
    });
    const starts = await until(async () => {
      const events = await openedIn(director);
      return events.length > 1 && events.map(({ startsAt }) => startsAt);
    });
    expect(starts).toEqual([expect.any(Number), first]);
    expect(starts[0]).toBeGreaterThan(first);
    await again.host.hears('chat', ({ text }) => text === 'Before the backup');
    await again.host.table(game.id).say('After it');
    await again.deal();
    await again.finish();
    const check = await again.host.fairness.check({ kind: 'poker', tableId: game.id, handNumber: 2 });
    expect(check.status).toBe('verified');
    expect(await restored.cli('audit', game.id)).toMatchObject({ code: 0 });
    expect(restored.output()).not.toMatch(/"level":"error"/);
  }, 400_000);

  test.each(releases())(
    'of %s voids its hands and bets too, and its tournament goes on at its level',
    async (_, release) => {
      restored = await startPlatform({ backup: release.backup });
      const { games } = release.read<Facts>('facts');
      const company = await gather(restored, 'login');
      try {
        const { admin, Cy, Di, Ed, Flo, Gus } = company;
        const [entry] = (await Cy.api.myTournaments()).items;
        for (const id of [games.table, entry!.tableId!])
          await until(async () => (await admin.api.inspectTable({ id })).result?.voided);
        for (const { api } of [Flo, Gus]) await until(async () => (await api.wallet()).held === 0);
        expect((await Gus.api.hedgeEmGame({ id: games.hedgeEm })).isVoid).toBe(true);
        expect((await Flo.api.spinProof({ id: games.roulette, round: games.round })).refunded).toBe(true);
        expect(await admin.api.tournament({ id: games.tournament })).toMatchObject({
          status: 'running',
          clock: { levelIndex: 0 },
        });

        await admin.api.endMaintenance();
        await finishTournament([Cy, Di, Ed], games.tournament);
        expect(await restored.cli('reconcile')).toMatchObject({ code: 0 });
      } finally {
        dismiss(company);
      }
    },
    400_000,
  );
}
