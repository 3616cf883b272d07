import { everyItem } from '@cardroom/client';
import { withPostgres } from '../fixtures/stores.js';
import type { Club } from './club.js';
import { emptyWallet } from './history.js';

export function notes(club: Club): void {
  const query = (text: string, values?: unknown[]) =>
    withPostgres(club.platform, async (postgres) => (await postgres.query(text, values)).rows);

  test('a note is written, replaced and deleted, follows a rename, and is read by its author alone', async () => {
    const [author, other, { api: admin }] = await Promise.all([
      club.guest(),
      club.guest(),
      club.staff('admin'),
    ]);
    await admin.grantRole({ id: author.id, role: 'admin' });
    const playerId = other.id;
    await author.api.writeNote({ playerId, note: '', color: 'red' });
    const written = await author.api.writeNote({ playerId, note: ' Overbets <b>rivers</b>\r\nwith air ' });
    expect(written).toMatchObject({
      player: { id: playerId },
      note: 'Overbets <b>rivers</b>\nwith air',
      color: null,
    });
    await other.api.changeName({ name: 'Noted Anew' });
    const kept = [{ ...written, player: { ...written.player, name: 'Noted Anew' } }];
    await other.api.deleteNote({ playerId });
    expect((await author.api.notes()).items).toEqual(kept);
    expect(JSON.parse(await author.api.exportMe()).notes).toEqual(kept);

    const othersSee = await Promise.all([
      other.api.notes(),
      other.api.exportMe(),
      admin.exportAccount({ id: author.id }),
      admin.inspectAccount({ id: author.id }),
      query('select * from gateway.admin_log'),
    ]);
    expect(JSON.stringify(othersSee)).not.toContain('Overbets');
    await author.api.deleteNote({ playerId });
    expect((await author.api.notes()).items).toEqual([]);
  });

  test('a note that is empty, too long, unprintable or on nobody is refused, and the old one stays', async () => {
    const [author, other, operator] = await Promise.all([club.guest(), club.guest(), club.staff('admin')]);
    const written = await author.api.writeNote({ playerId: other.id, note: 'Tight', color: 'blue' });
    for (const note of [' ', 'x'.repeat(1001), 'a\u0000b'])
      await expect(author.api.writeNote({ playerId: other.id, note })).rejects.toMatchObject({
        code: 'INVALID_INPUT',
        field: 'note',
      });
    await expect(author.api.writeNote({ playerId: 'nobody', note: 'Who?' })).rejects.toMatchObject({
      code: 'PLAYER_NOT_FOUND',
    });
    await expect(operator.api.writeNote({ playerId: other.id, note: 'Mine' })).rejects.toMatchObject({
      code: 'NO_ACCOUNT',
    });
    expect((await author.api.notes()).items).toEqual([written]);
  });

  test('a player keeps notes on 1,000 others at most, even when they are written at once', async () => {
    const [author, ...others] = await club.guests(4);
    const { id, api } = author!;
    // Made in the database, since 999 sign-ups would take too long.
    await query(
      `with made as (
        insert into gateway.accounts (id, name, name_key, is_bot, is_guest, welcome_owed)
        select $1 || n, 'Noted', ' ' || $1 || n, false, true, 0 from generate_series(1, 999) as n returning id)
      insert into gateway.player_notes select $1, id, 'Seen', null, now() from made`,
      [id],
    );
    try {
      const tries = await Promise.allSettled(
        others.map((other) => api.writeNote({ playerId: other.id, note: 'New' })),
      );
      expect(tries.map((each) => (each.status === 'rejected' ? each.reason.code : 'kept')).sort()).toEqual([
        'TOO_MANY_NOTES',
        'TOO_MANY_NOTES',
        'kept',
      ]);
      await api.writeNote({ playerId: `${id}1`, note: 'Edited' });
      const listed = new Set();
      for await (const { player } of everyItem((cursor) => api.notes({ cursor, limit: 100 })))
        listed.add(player.id);
      expect(listed.size).toBe(1000);
    } finally {
      await query('delete from gateway.player_notes where author_id = $1', [id]);
      await query(`delete from gateway.accounts where id like $1 || '_%'`, [id]);
    }
  });

  test("a note goes with either account's erasure", async () => {
    const [erased, other] = await Promise.all([club.guest(), club.guest()]);
    await Promise.all([
      erased.api.writeNote({ playerId: other.id, note: 'Calls' }),
      other.api.writeNote({ playerId: erased.id, note: 'Folds' }),
    ]);
    const { id } = erased;
    await emptyWallet(club, erased);
    await erased.api.eraseMe({});
    expect(await query('select from gateway.player_notes where $1 in (author_id, about_id)', [id])).toEqual(
      [],
    );
    await expect(other.api.writeNote({ playerId: id, note: 'Gone' })).rejects.toMatchObject({
      code: 'PLAYER_NOT_FOUND',
    });
  });
}
