import { dayOf, everyItem, type TournamentSummary } from '@cardroom/client';
import { until } from '../support/index.js';
import type { Evening } from './evening.js';

const DAY_MS = 86_400_000;

function isLastSunday(day: Date): boolean {
  return day.getUTCDay() === 0 && new Date(day.getTime() + 7 * DAY_MS).getUTCDate() <= 7;
}

/**
 * When 02:30 in Oslo is on a Sunday. The clocks jump over it on the last Sunday of March, which keeps the winter's
 * moment. It comes twice on the last Sunday of October, which keeps the summer's.
 */
function halfPastTwoOn(sunday: Date): string {
  const date = dayOf(sunday.getTime(), 'UTC');
  return `${date}T${date.slice(5) >= '04' && date.slice(5) < '11' ? '00:30' : '01:30'}:00.000Z`;
}

/**
 * Each seating instance in turn is killed while the last Sundays of a year's months are being opened. An event that
 * falls due only after that shows that the other has taken the schedules over.
 */
export async function scheduleThroughFailovers({ cluster, players }: Evening): Promise<void> {
  const { api } = players.admin;
  const tableConfigs = ['One', 'Two'].map((name) => ({ name, seatCount: 9 }));
  const blueprint = await api.createBlueprint({ name: 'Hall', tableConfigs });
  const { id: templateId } = await api.createTemplate({
    name: 'Night',
    mode: 'live',
    blueprintId: blueprint.id,
  });
  const days = Array.from({ length: 364 }, (_, at) => new Date(dayOf(Date.now() + (at + 2) * DAY_MS, 'UTC')));
  const [firstDate, lastDate] = [days[0]!, days.at(-1)!].map((day) => dayOf(day.getTime(), 'UTC'));
  const starts = days.filter(isLastSunday).map(halfPastTwoOn);
  const openedOf = async (id: string) =>
    (await api.scheduleDates({ id, limit: 100 })).items.filter(({ status }) => status === 'opened').length;

  for (const [round, victim] of cluster.instancesOf('seating').entries()) {
    const sundays = await api.createSchedule({
      templateId,
      name: `Sundays ${round}`,
      rule: {
        frequency: 'monthly',
        weekOfMonth: 'last',
        weekdays: ['sunday'],
        time: '02:30',
        timeZone: 'Europe/Oslo',
        firstDate,
        lastDate,
      },
      opensSecondsBefore: 366 * 86_400,
    });
    await until(() => openedOf(sundays.id), { intervalMs: 20 });
    await victim.kill();
    const later = await api.createSchedule({
      templateId,
      name: `Later ${round}`,
      rule: { frequency: 'daily', time: '00:00', firstDate, lastDate: firstDate },
      opensSecondsBefore: Math.floor((days[0]!.getTime() - Date.now()) / 1000) - 1,
    });
    const isDone = async () =>
      (await openedOf(later.id)) === 1 && (await openedOf(sundays.id)) === starts.length;
    await until(isDone, { what: 'the other instance to open the rest', intervalMs: 250 });
    await victim.start();
  }

  const events: TournamentSummary[] = [];
  for await (const event of everyItem((cursor) => api.tournaments({ mode: 'live', cursor, limit: 100 })))
    events.push(event);
  for (const round of [0, 1]) {
    const sundays = events.filter(({ name }) => name === `Sundays ${round}`);
    expect(sundays.map(({ startsAt }) => new Date(startsAt!).toISOString()).sort()).toEqual(starts);
    expect(events.filter(({ name }) => name === `Later ${round}`)).toHaveLength(1);
  }
  // One commit created each, and one more gave it its tables.
  expect(new Set(events.map(({ version }) => version))).toEqual(new Set([2]));
}
