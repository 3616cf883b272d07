import { until } from '../../support/index.js';
import type { Guest } from '../fixtures/room.js';
import { withPostgres } from '../fixtures/stores.js';
import type { Club } from './club.js';
import { emptyWallet } from './history.js';
import { restoringSettings } from './room-changes.js';

export function handLinks(club: Club): void {
  const desk = restoringSettings(club);
  const query = (text: string, values?: unknown[]) =>
    withPostgres(club.platform, (postgres) => postgres.query(text, values));
  const isDead = (code: string) =>
    expect(club.stranger().api.sharedHand({ code })).rejects.toMatchObject({ code: 'INVALID_CODE' });

  /** A hand at a private table, which ends with a fold, so that nobody has seen the other's cards. */
  async function sharedHand() {
    const game = await club.game([500, 500]);
    const [sharer, rival] = game.players as [Guest, Guest];
    const hand = { id: game.id, handNumber: 1 };
    await game.deal();
    const cards = game.tables.map((table) => table.state.get().cards);
    await expect(sharer.api.shareHand(hand)).rejects.toMatchObject({ code: 'HAND_NOT_FOUND' });
    await game.act('fold');
    const link = await until(() => sharer.api.shareHand(hand));
    return { game, sharer, rival, hand, cards, link };
  }

  test("a link shows a stranger the sharer's view of one hand and no more, until it is withdrawn", async () => {
    const { game, sharer, rival, hand, cards, link } = await sharedHand();
    const shown = await club.strangerAtOther().api.sharedHand({ code: link.code });
    expect(shown).toEqual({ ...(await sharer.api.hand(hand)), sharerId: sharer.id });
    const text = JSON.stringify(shown);
    expect(cards.flat().filter((card) => text.includes(`"${card}"`))).toEqual(cards[0]);
    expect(text).not.toContain(game.invite);
    expect((await club.ask('GET /me', { token: link.code })).status).toBe(401);

    const rivals = await rival.api.shareHand(hand);
    await isDead(`${rivals.id}.${link.code.split('.')[1]}`);
    await isDead(link.id);
    expect(await sharer.api.shareHand(hand)).toEqual(link);
    await rival.api.withdrawHandLink({ id: link.id });
    expect((await sharer.api.handLinks()).items).toEqual([{ ...link, tableName: 'Test', handNumber: 1 }]);
    const exported = await desk.admin.api.exportAccount({ id: sharer.id });
    expect(JSON.parse(exported).sharedHands).toEqual([
      { at: link.sharedAt, tableId: game.id, handNumber: 1 },
    ]);
    expect(exported).not.toContain(link.code);

    await sharer.api.withdrawHandLink({ id: link.id });
    await sharer.api.shareHand(hand);
    await isDead(link.code);

    // As when a restore has lost the hand, and its number has been dealt again.
    await query(`update gateway.hand_links set dealt_at = dealt_at - interval '1 day' where id = $1`, [
      rivals.id,
    ]);
    await isDead(rivals.code);
  });

  test('a room that lets no stranger in, by its door or by a link, shows a shared hand to its members alone', async () => {
    const { game, rival, link } = await sharedHand();
    const [stranger, visitor] = [club.stranger(), club.stranger()];
    await visitor.visit('Hand visitor', game.id, game.invite!);
    const answers = () =>
      Promise.all(
        [stranger, visitor, rival].map(({ api }) =>
          api.sharedHand({ code: link.code }).then(
            () => 'shown',
            ({ code }) => code,
          ),
        ),
      );
    await desk.set({ signUp: 'open', guests: false, tableLinks: false });
    expect(await answers()).toEqual(['shown', 'shown', 'shown']);
    await desk.set({ signUp: 'invitation' });
    expect(await answers()).toEqual(['FORBIDDEN', 'FORBIDDEN', 'shown']);
    await desk.set({ signUp: 'closed', tableLinks: true });
    expect(await answers()).toEqual(['shown', 'shown', 'shown']);
  });

  test("a link stops during its sharer's ban and ends with their erasure, and another's link loses their name", async () => {
    const { game, sharer, rival, hand, link } = await sharedHand();
    const { id, name } = sharer.session.get()!.player;
    const rivals = await rival.api.shareHand(hand);
    await game.tables[0]!.leave();
    await until(async () =>
      (await sharer.api.myObstacles()).obstacles.every(({ kind }) => kind === 'available'),
    );
    await until(async () => (await sharer.chips()) > 9900);
    await emptyWallet(club, sharer);

    await desk.admin.api.banAccount({ id, reason: 'Spam' });
    await isDead(link.code);
    await desk.admin.api.unbanAccount({ id });
    expect((await club.stranger().api.sharedHand({ code: link.code })).sharerId).toBe(id);

    await desk.admin.api.eraseAccount({ id });
    await isDead(link.code);
    const text = JSON.stringify(await club.stranger().api.sharedHand({ code: rivals.code }));
    expect(text).toContain(`Erased member ${id.slice(0, 6)}`);
    expect(text).not.toContain(`"${name}"`);
  });

  test('a player has 1,000 links at most', async () => {
    const { rival, hand } = await sharedHand();
    await query(
      `insert into gateway.hand_links (id, player_id, table_id, hand_number, dealt_at)
      select $1 || n, $1, 'gone', n, now() from generate_series(1, 1000) as n`,
      [rival.id],
    );
    await expect(rival.api.shareHand(hand)).rejects.toMatchObject({ code: 'TOO_MANY_LINKS' });
    const { nextCursor } = await rival.api.handLinks({ limit: 2 });
    const [third] = (await rival.api.handLinks({ cursor: nextCursor! })).items;
    expect(third).toMatchObject({ handNumber: 998, tableName: null });
    await rival.api.withdrawHandLink({ id: third!.id });
    expect(await rival.api.shareHand(hand)).toMatchObject({ handNumber: 1 });
  });
}
