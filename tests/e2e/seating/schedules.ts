import { dayOf, everyItem } from '@cardroom/client';
import { eventually } from '../fixtures/eventually.js';
import type { Room } from '../fixtures/room.js';
import { withPostgres } from '../fixtures/stores.js';
import type { Staff } from './staff.js';

const DAY_MS = 86_400_000;
const WEEK_SECONDS = 7 * 86_400;

const dayIn = (days: number) => dayOf(Date.now() + days * DAY_MS, 'UTC');

export function schedules(room: Room, director: Staff): void {
  /** Daily at noon, for three days from the day after tomorrow. All are due at once, unless `fields` say otherwise. */
  async function scheduled(name: string, settings: object = {}, fields: object = {}) {
    const template = await director.call('createTemplate', {}, { name, mode: 'online', ...settings });
    const dates = [2, 3, 4].map(dayIn) as [string, string, string];
    const rule = { frequency: 'daily', time: '12:00', firstDate: dates[0], lastDate: dates[2] };
    const body = { templateId: template.id, rule, opensSecondsBefore: WEEK_SECONDS, ...fields };
    return { ...(await director.call('createSchedule', {}, body)), dates };
  }

  const query = (text: string, ...values: unknown[]) =>
    withPostgres(room.platform, async (postgres) => (await postgres.query(text, values)).rows);
  const datesOf = async (id: string, past = false) =>
    (await director.call('scheduleDates', { id, past })).items;
  const comeToBe = (id: string, ...statuses: string[]) =>
    eventually(async () => expect((await datesOf(id)).map(({ status }) => status)).toEqual(statuses));
  /** Waits until the scheduler has dealt with the latest change. */
  const looked = (id: string) =>
    eventually(async () =>
      expect(
        await query('select from seating.schedules where id = $1 and due_ms <= $2', id, Date.now()),
      ).toEqual([]),
    );

  async function eventsNamed(name: string) {
    const events = [];
    for await (const event of everyItem((cursor) =>
      director.call('tournaments', { limit: 100, ...(cursor && { cursor }) }),
    ))
      if (event.name === name) events.push(event);
    return events.sort((a, b) => a.startsAt! - b.startsAt!);
  }

  test("a skipped date and a pause open nothing until they are undone, and only a season's dates count", async () => {
    const season = await director.call('createSeason', {}, { name: 'Short', lastDate: dayIn(3) });
    const { id, dates, templateId, ...made } = await scheduled(
      'Skips',
      {},
      { opensSecondsBefore: 60, seasonId: season.id },
    );
    expect(made).toMatchObject({
      words: 'Every day at 12:00 in UTC',
      next: { date: dates[0], status: 'planned' },
    });
    await director.call('skipDate', { id, date: dates[1] });
    await director.call('pauseSchedule', { id });
    await director.call('changeSchedule', { id }, { opensSecondsBefore: WEEK_SECONDS });
    await looked(id);
    await comeToBe(id, 'paused', 'skipped', 'paused');
    const seasonIds = dates.map((date) => (date <= season.lastDate! ? season.id : null));
    expect((await datesOf(id)).map(({ seasonId }) => seasonId)).toEqual(seasonIds);

    await director.call('resumeSchedule', { id });
    await comeToBe(id, 'opened', 'skipped', 'opened');
    expect((await director.attempt('skipDate', { id, date: dates[0] })).body.code).toBe('ALREADY_OPENED');
    expect((await director.attempt('skipDate', { id, date: dayIn(9) })).body.code).toBe('DATE_NOT_FOUND');
    await director.call('undoSkip', { id, date: dates[1] });
    await comeToBe(id, 'opened', 'opened', 'opened');
    expect((await eventsNamed('Skips')).map(({ startsAt, seasonId }) => [startsAt, seasonId])).toEqual(
      dates.map((date) => [Date.parse(`${date}T12:00Z`), date <= season.lastDate! ? season.id : null]),
    );
    expect((await director.attempt('deleteTemplate', { id: templateId })).body.code).toBe('TEMPLATE_IN_USE');
  });

  test('neither an edit nor a lost record doubles an event, or opens a cancelled one again', async () => {
    const { id, rule, version } = await scheduled('Undoubled');
    await comeToBe(id, 'opened', 'opened', 'opened');
    await director.call('cancelTournament', { id: (await datesOf(id))[0]!.tournamentId! });
    const before = await eventsNamed('Undoubled');

    await query('delete from seating.schedule_dates where schedule_id = $1', id);
    await director.call('changeSchedule', { id }, { version, rule: { ...rule, time: '18:00' } });
    await comeToBe(id, 'cancelled', 'opened', 'opened');
    expect(await eventsNamed('Undoubled')).toEqual(before);
    expect((await datesOf(id)).map(({ startsAt }) => startsAt)).toEqual(
      before.map(({ startsAt }) => startsAt),
    );
    expect((await director.attempt('changeSchedule', { id }, { version, name: 'Late' })).body.code).toBe(
      'STALE_EDIT',
    );
  });

  test('a date follows its event, and a cancelled one is not the next', async () => {
    const { id } = await scheduled('Moved', { mode: 'live' });
    await comeToBe(id, 'opened', 'opened', 'opened');
    const [first, second] = await datesOf(id);
    const startsAt = second!.startsAt + 3_600_000;
    await director.call('cancelTournament', { id: first!.tournamentId! });
    await director.call('changeTournament', { id: second!.tournamentId! }, { startsAt });
    await eventually(async () =>
      expect((await director.call('schedule', { id })).next).toMatchObject({ date: second!.date, startsAt }),
    );
    expect((await datesOf(id))[0]).toEqual({ ...first, status: 'cancelled' });
  });

  test('a schedule that has ended can be edited, but not given another rule that has ended', async () => {
    const { id, rule } = await scheduled('Ended', {}, { opensSecondsBefore: 60 });
    const ended = { ...rule, firstDate: dayIn(-9), lastDate: dayIn(-2) };
    await query('update seating.schedules set rule = $2 where id = $1', id, JSON.stringify(ended));
    const edit = { name: 'Over', rule: { ...ended, interval: 1 } };
    expect(await director.call('changeSchedule', { id }, edit)).toMatchObject({ name: 'Over', next: null });
    const { body } = await director.attempt('changeSchedule', { id }, { rule: { ...ended, time: '13:00' } });
    expect(body).toMatchObject({ field: 'rule.lastDate' });
  });

  test('an edit is previewed as it is saved', async () => {
    const rule = {
      frequency: 'weekly',
      interval: 2,
      weekdays: ['friday'],
      time: '12:00',
      firstDate: '2100-01-01',
    };
    const { id } = await scheduled('Previewed', {}, { rule, opensSecondsBefore: 60 });
    const savedAs = async (edit: object) => {
      const body = { rule: { ...rule, ...edit } };
      const { dates } = await director.call('previewSchedule', {}, { ...body, scheduleId: id });
      const { next } = await director.call('changeSchedule', { id }, body);
      expect(next).toMatchObject(dates[0]!);
      return next!.date;
    };
    expect(await savedAs({ weekdays: ['thursday'] })).toBe('2099-12-31');
    expect(Date.parse(await savedAs({ firstDate: null }))).toBeLessThan(Date.now() + 8 * DAY_MS);
  });

  test('a date that is marked as opened, and whose event the log lacks, opens after a restart', async () => {
    const { id, dates } = await scheduled('Lost', { mode: 'live' }, { opensSecondsBefore: 60 });
    for (const date of dates) await director.call('skipDate', { id, date });
    await query(`update seating.schedule_dates set status = 'opened' where schedule_id = $1`, id);
    await director.call('changeSchedule', { id }, { opensSecondsBefore: WEEK_SECONDS });
    await looked(id);
    expect(await eventsNamed('Lost')).toEqual([]);
    await room.platform.kill('seating');
    await room.platform.ready();
    await eventually(async () => expect(await eventsNamed('Lost')).toHaveLength(3));
  });

  test('starts that passed while the room was down are listed as missed, and are not opened', async () => {
    const rule = { frequency: 'daily', time: '12:00', interval: 5, firstDate: dayIn(-7), lastDate: dayIn(4) };
    const { id } = await scheduled('Missed', { mode: 'live' }, { rule, opensSecondsBefore: 60 });
    await looked(id);
    // As a backup from ten days ago has it.
    await query(
      'update seating.schedules set looked_ms = $2, due_ms = $2 where id = $1',
      id,
      Date.now() - 10 * DAY_MS,
    );
    await looked(id);
    const missed = {
      status: 'missed',
      tournamentId: null,
      reason: expect.stringContaining('The room was down'),
    };
    expect(await datesOf(id, true)).toMatchObject([missed, { ...missed, date: rule.firstDate }]);
    expect((await director.call('schedule', { id })).trouble).toMatchObject(missed);
    expect(await eventsNamed('Missed')).toEqual([]);
  });

  test('an event that cannot open says why, and opens by itself once it can', async () => {
    const { api } = await room.staff('admin');
    const reasonOf = async (id: string) => (await director.call('schedule', { id })).trouble?.reason;
    await api.disableGame({ game: 'STUD_HI_LO', reason: 'Not this week' });
    const { id, dates } = await scheduled('Held', { gameType: 'STUD_HI_LO' });
    try {
      await eventually(async () => expect(await reasonOf(id)).toContain('Not this week'));
      await api.beginMaintenance({ reason: 'New disks' });
      await director.call('skipDate', { id, date: dates[2] });
      await eventually(async () => expect(await reasonOf(id)).toContain('maintenance'));
      expect(await eventsNamed('Held')).toEqual([]);
    } finally {
      await api.enableGame({ game: 'STUD_HI_LO' });
      await api.endMaintenance();
    }
    await comeToBe(id, 'opened', 'opened', 'skipped');
    expect(await reasonOf(id)).toBeUndefined();
  });

  test("a rule is in the room's time zone unless it names its own", async () => {
    const { api } = await room.staff('admin');
    const rule = { frequency: 'weekly', weekdays: ['friday'], time: '19:30', firstDate: '2100-01-01' };
    await api.changeRoom({ timeZone: 'Europe/Oslo' });
    const preview = await director
      .call('previewSchedule', {}, { rule })
      .finally(() => api.changeRoom({ timeZone: 'UTC' }));
    expect(preview.words).toBe('Fridays at 19:30 in Europe/Oslo');
    expect(preview.dates[0]).toEqual({
      date: '2100-01-01',
      startsAt: Date.parse('2100-01-01T18:30Z'),
      words: 'Friday 1 January 2100 at 19:30',
    });
  });
}
