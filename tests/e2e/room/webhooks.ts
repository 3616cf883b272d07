import { WebhookEvent, WebhookEventType, WEBHOOKS_MAX } from '@cardroom/contracts/api';
import { Webhook as Verifier } from 'standardwebhooks';
import { Receiver, until } from '../../support/index.js';
import { cardsNamedIn } from '../fixtures/card-search.js';
import { eventually } from '../fixtures/eventually.js';
import { FREE_CHIPS, type Game, type Guest, type Room } from '../fixtures/room.js';
import { withPostgres } from '../fixtures/stores.js';

export function webhooks(room: Room): void {
  const receivers: Receiver[] = [];
  let admin: Guest['api'];
  const query = (text: string, values?: unknown[]) =>
    withPostgres(room.platform, async (postgres) => (await postgres.query(text, values)).rows);

  // A hand that another test left in play would end when its timer ran out, and be sent to these webhooks.
  beforeAll(async () => {
    const { api } = await room.staff('admin');
    const inPlay = () => query('select table_id as id from tables.hands where ended_at is null');
    await until(async () => {
      // This is answered only once the hand histories have caught up with the log.
      await api.hands();
      const tables = await inPlay();
      for (const { id } of tables) {
        await api.pauseTable({ id });
        await api.voidHand({ id, reason: 'Its test is over' });
      }
      return tables.length === 0;
    });
  });
  beforeEach(async () => void (admin = (await room.staff('admin')).api));
  afterEach(async () => {
    for (const { id } of (await admin.webhooks()).items) await admin.deleteWebhook({ id });
    for (const receiver of receivers.splice(0)) await receiver.stop();
  });

  async function receiving(): Promise<Receiver> {
    receivers.push(await Receiver.start());
    return receivers.at(-1)!;
  }

  async function hook(...events: WebhookEventType[]) {
    const receiver = await receiving();
    const { id, secret } = await admin.createWebhook({ url: receiver.url, events });
    const deliveries = async () => (await admin.webhookDeliveries({ id, limit: 100 })).items;
    const counts = async () => (await admin.webhooks()).items.find((each) => each.id === id)!;
    const hands = () => receiver.heard('hand.finished').map(({ handNumber }) => handNumber);
    return { id, secret, receiver, deliveries, counts, hands };
  }

  async function fold(game: Game, times = 1): Promise<void> {
    for (let count = 0; count < times; count++) {
      await game.deal();
      await game.act('fold');
    }
  }

  test('each type arrives signed, as its schema says, and a hand has no card but its board', async () => {
    const game = await room.game([500, 500]);
    const [ann, bob] = game.players as [Guest, Guest];
    await query(`insert into gateway.outside_identities values ('site', 'user-7', $1)`, [ann.id]);
    await fold(game);
    const { id, secret, receiver, deliveries, hands } = await hook(...WebhookEventType.options);
    const playerOf = ({ session }: Guest) => session.get()!.player;
    const [annAsSent, bobAsSent] = [
      { ...playerOf(ann), externalId: 'user-7' },
      { ...playerOf(bob), externalId: null },
    ];

    const before = (await game.served()).seats.map(({ stack }) => stack);
    await game.deal();
    const hidden = game.tables.flatMap((table) => table.state.get().cards);
    const { board, seats } = await game.finish();
    const hand = await receiver.hears('hand.finished');
    expect(hand).toMatchObject({ tableId: game.id, handNumber: 2, isPrivate: true, isVoid: false, pot: 20 });
    expect(hand.players).toEqual(
      [annAsSent, bobAsSent].map((player, at) => ({ ...player, net: seats[at]!.stack - before[at]! })),
    );
    expect([hidden.length, board.length, cardsNamedIn(hand)]).toEqual([4, 5, board]);
    await game.deal();
    const folder = await game.act('fold');
    const folded = await receiver.hears('hand.finished', ({ handNumber }) => handNumber === 3);
    expect(cardsNamedIn(folded)).toEqual([]);
    expect(folded.players.map(({ id, net }) => net * (id === folder.id ? -1 : 1))).toEqual([5, 5]);

    const about = { reason: 'abuse' as const, hands: [{ tableId: game.id, handNumber: 2 }] };
    const report = await ann.api.reportPlayer({ playerId: bob.id, note: 'For staff only', ...about });
    const filed = await receiver.hears('report.filed');
    expect(filed).toMatchObject({ reportId: report.id, by: annAsSent, about: bobAsSent, ...about });
    expect(JSON.stringify(filed)).not.toContain('staff only');

    const posting = { playerId: ann.id, reason: 'Cash' };
    const { position } = await admin.deposit({ ...posting, amount: 70, reference: `in ${id}` });
    await admin.withdraw({ ...posting, amount: 20, reference: `out ${id}` });
    await admin.reverse({ position, reason: 'Mistake' });
    await receiver.hears('posting.made', ({ kind }) => kind === 'reversal');
    expect(receiver.heard('posting.made')).toMatchObject([
      {
        kind: 'deposit',
        position,
        player: annAsSent,
        amount: 70,
        balance: FREE_CHIPS - 430,
        reference: `in ${id}`,
      },
      { kind: 'withdrawal', amount: -20, reverses: null },
      { kind: 'reversal', amount: -70, reverses: position, reason: 'Mistake' },
    ]);

    const newcomer = await room.guest();
    await expect(room.stranger().guest(playerOf(newcomer).name)).rejects.toMatchObject({
      code: 'NAME_TAKEN',
    });
    await newcomer.api.setPassword({ password: 'a long password' });
    await receiver.hears('account.signed_up', ({ kind }) => kind === 'member');
    expect(receiver.heard('account.signed_up')).toMatchObject(
      ['guest', 'member'].map((kind) => ({ kind, player: playerOf(newcomer) })),
    );

    await admin.testWebhook({ id });
    await receiver.hears('webhook.test');
    await eventually(async () =>
      expect((await deliveries()).filter(({ state }) => state !== 'delivered')).toEqual([]),
    );
    expect(hands()).toEqual([2, 3]);
    const shown = new Map((await deliveries()).map((each) => [each.id, each.event]));
    for (const { body, headers, event } of receiver.requests) {
      expect(new Verifier(secret).verify(body, headers)).toEqual(WebhookEvent.parse(event));
      expect(shown.get(headers['webhook-id']!)).toEqual(event);
    }
  });

  test('a tournament tells its places, online or live, and again if its last bust is undone', async () => {
    const { receiver } = await hook('tournament.finished');
    const players = await room.guests(2);
    const live = await admin.createTournament({ name: 'Night', mode: 'live', buyIn: 10 });
    const { id } = live;
    await admin.addTournamentTable({ id, name: 'Oak', seatCount: 9 });
    const member = await admin.enterPlayer({ id, name: 'A member', accountId: players[0]!.id });
    const walkIn = await admin.enterPlayer({ id, name: 'Walk-in' });
    await admin.drawSeats({ id });
    await admin.startTournament({ id });
    await admin.bustPlayer({ id, playerId: walkIn.id });
    const first = await receiver.hears('tournament.finished');
    expect(first).toMatchObject({ tournamentId: id, tournamentName: 'Night', mode: 'live', playerCount: 2 });
    expect(first.standings).toMatchObject([
      { ...players[0]!.session.get()!.player, entrantId: member.id, place: 1, prize: 20, net: 10 },
      { id: null, name: 'Walk-in', entrantId: walkIn.id, place: 2, prize: 0, net: -10 },
    ]);
    await admin.undoBust({ id, playerId: walkIn.id });
    await admin.bustPlayer({ id, playerId: member.id });
    const second = await receiver.hears('tournament.finished', (each) => each.id !== first.id);
    expect(second.standings.map(({ entrantId }) => entrantId)).toEqual([walkIn.id, member.id]);

    // The blinds put both players all in.
    const levels = [{ smallBlind: 1000, bigBlind: 2000, seconds: 600 }];
    const terms = { buyIn: 100, fee: 10, startingStack: 1000, nextHandMs: 0, levels };
    const online = await admin.createTournament({ name: 'Cup', mode: 'online', ...terms });
    for (const { api } of players) await api.registerForTournament({ id: online.id });
    await admin.startTournament({ id: online.id });
    const { standings } = await receiver.hears('tournament.finished', ({ mode }) => mode === 'online');
    const { winner } = await admin.tournament({ id: online.id });
    expect(standings).toMatchObject([
      { ...winner, place: 1, prize: 200, net: 90 },
      { place: 2, net: -110 },
    ]);
  });

  test("a failing hand holds back its own table's alone, and a hanging receiver nothing else", async () => {
    const [game, other] = await Promise.all([room.game([500, 500]), room.game([500, 500])]);
    const [fussy, hanging, sound] = await Promise.all([1, 2, 3].map(() => hook('hand.finished')));
    const numbersAt = ({ id }: Game, { receiver }: typeof fussy & object) =>
      receiver
        .heard('hand.finished')
        .flatMap(({ tableId, handNumber }) => (tableId === id ? handNumber : []));
    let isFixed = false;
    fussy!.receiver.answer = (response, { body }) =>
      response.writeHead(!isFixed && body.includes(game.id) ? 500 : 200).end('The inside of the receiver');
    hanging!.receiver.answer = () => undefined;

    await fold(game, 3);
    await fold(other, 2);
    await eventually(() =>
      expect([numbersAt(game, sound!), numbersAt(other, sound!)]).toEqual([
        [1, 2, 3],
        [1, 2],
      ]),
    );
    await eventually(async () => expect(await fussy!.counts()).toMatchObject({ pending: 3 }));
    await until(() => numbersAt(other, fussy!).length === 2 && numbersAt(game, fussy!).length >= 2);
    expect(new Set(numbersAt(game, fussy!))).toEqual(new Set([1]));
    expect(new Set(hanging!.hands())).toEqual(new Set([1]));
    const { items: waiting } = await admin.webhookDeliveries({ id: fussy!.id, state: 'pending' });
    expect(waiting).toMatchObject([{ tries: 0 }, { tries: 0 }, { status: 500, failure: 'status' }]);
    expect(JSON.stringify(waiting)).not.toContain('inside');

    isFixed = true;
    await admin.retryDeliveries({ id: fussy!.id });
    await eventually(() => expect(numbersAt(game, fussy!).slice(-3)).toEqual([1, 2, 3]));
    const idsOf = (receiver: Receiver) =>
      new Set(receiver.requests.map(({ headers }) => headers['webhook-id']));
    expect(idsOf(fussy!.receiver)).toEqual(idsOf(sound!.receiver));
  });

  test('a redirect is not followed, and what is given up after a day can be retried', async () => {
    const [{ id, receiver, deliveries, counts }, elsewhere] = [await hook('report.filed'), await receiving()];
    const backdate = (by: string) =>
      query(
        `update gateway.webhook_deliveries set queued_at = now() - $2::interval, due_at = now() where webhook_id = $1`,
        [id, by],
      );
    receiver.answer = (response) => response.writeHead(307, { location: elsewhere.url }).end();
    const { id: deliveryId } = await admin.testWebhook({ id });
    await eventually(async () =>
      expect(await deliveries()).toMatchObject([{ state: 'pending', status: 307, failure: 'redirect' }]),
    );

    receiver.answer = (response) => response.destroy();
    await backdate('25 hours');
    await eventually(async () =>
      expect(await deliveries()).toMatchObject([{ state: 'failed', status: null, failure: 'connection' }]),
    );
    expect(await counts()).toMatchObject({ pending: 0, failed: 1 });
    expect(elsewhere.requests).toEqual([]);

    await admin.changeWebhook({ id, url: elsewhere.url });
    await admin.retryDelivery({ id, deliveryId });
    await elsewhere.hears('webhook.test', (event) => event.id === deliveryId);
    await eventually(async () =>
      expect(await deliveries()).toMatchObject([{ state: 'delivered', failure: null }]),
    );
  });

  test('a pause keeps events, a type ends when it is taken away, and two secrets sign after a renewal', async () => {
    const { id, secret, receiver, counts } = await hook('account.signed_up');
    const witness = await hook('account.signed_up');
    await admin.changeWebhook({ id, isPaused: true });
    const kept = await room.guest();
    await admin.changeWebhook({ id, events: ['report.filed'] });
    const later = await room.guest();
    await witness.receiver.hears('account.signed_up', ({ player }) => player.id === later.id);
    expect([receiver.requests, await counts()]).toMatchObject([[], { isPaused: true, pending: 1 }]);

    const renewed = await admin.renewWebhookSecret({ id });
    await admin.changeWebhook({ id, isPaused: false });
    expect((await receiver.hears('account.signed_up')).player.id).toBe(kept.id);
    const { body, headers } = receiver.requests[0]!;
    expect(renewed.secret).not.toBe(secret);
    for (const each of [secret, renewed.secret]) new Verifier(each).verify(body, headers);
    expect(() => new Verifier(witness.secret).verify(body, headers)).toThrow('No matching signature');

    const stored = await query(
      `select w::text from gateway.webhooks w union all select l::text from gateway.admin_log l`,
    );
    const said = JSON.stringify([stored, await admin.webhooks()]) + room.platform.output();
    for (const each of [secret, renewed.secret].map((text) => text.slice('whsec_'.length)))
      for (const form of [each, Buffer.from(each, 'base64').toString('hex')])
        expect(said.includes(form)).toBe(false);
  });

  test('a URL is http or https with no password, a repeat makes one webhook, and a room has few', async () => {
    const { url } = await receiving();
    const events: WebhookEventType[] = ['report.filed'];
    for (const bad of [
      url.replace('http', 'ftp'),
      url.replace('//', '//ann:secret@'),
      '/hook',
      'http://',
      `${url} x`,
    ])
      await expect(admin.createWebhook({ url: bad, events })).rejects.toMatchObject({
        code: 'INVALID_INPUT',
        field: 'url',
      });
    await expect(admin.createWebhook({ url, events: [] })).rejects.toMatchObject({ field: 'events' });
    const create = (idempotencyKey: string) => admin.createWebhook({ url, events }, { idempotencyKey });
    const [first, repeat] = await Promise.all([create(url), create(url)]);
    expect(repeat).toEqual(first);
    const more = await Promise.allSettled(
      Array.from({ length: WEBHOOKS_MAX }, (_, at) => create(`${url} ${at}`)),
    );
    expect(more.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { code: 'TOO_MANY_WEBHOOKS' } },
    ]);
    await admin.deleteWebhook({ id: first.id });
    await expect(admin.testWebhook({ id: first.id })).rejects.toMatchObject({ code: 'WEBHOOK_NOT_FOUND' });
  });

  test('a sender killed mid-delivery misses nothing, and a rebuild sends nothing again', async () => {
    const game = await room.game([500, 500]);
    const { id, receiver, hands, counts } = await hook('hand.finished', 'account.signed_up');
    const { answer } = receiver;
    receiver.answer = () => undefined;
    await fold(game, 2);
    const newcomer = await room.guest();
    const held = await Promise.all([receiver.hears('hand.finished'), receiver.hears('account.signed_up')]);
    // This one ends just before the kill, so it is still with the table service.
    await fold(game);
    const heldCount = receiver.requests.length;
    receiver.answer = answer;
    await room.platform.kill('gateway');
    await room.platform.ready();

    await receiver.hears('hand.finished', ({ handNumber }) => handNumber === 3);
    await eventually(async () => expect(await counts()).toMatchObject({ pending: 0 }));
    const since = receiver.requests.slice(heldCount).map(({ event }) => event);
    const numbers = since.flatMap((event) => (event.type === 'hand.finished' ? event.handNumber : []));
    expect(since).toEqual(expect.arrayContaining(held));
    expect([[...new Set(numbers)], held[1].player.id]).toEqual([[1, 2, 3], newcomer.id]);

    // Without its rows the queue could not tell a repeat, as when they have been pruned.
    await query(`delete from gateway.webhook_deliveries where webhook_id = $1`, [id]);
    receiver.requests.length = 0;
    await admin.rebuild();
    await fold(game);
    await receiver.hears('hand.finished', ({ handNumber }) => handNumber === 4);
    expect(hands()).toEqual([4]);
  });
}
