import { PHONE, type Site } from '../fixtures/site.js';
import { directorOf, TABLET, WALL } from '../web/directing/desk.js';
import type { Album } from './album.js';

const TERMS = {
  ...{ name: 'Friday rebuys', mode: 'live', buyIn: 100, fee: 10, guarantee: 1500 },
  rebuy: { cost: 100, chips: 10_000, max: 2, throughLevel: 4 },
  addOn: { cost: 50, chips: 15_000 },
  bounty: { amount: 40, progressive: true },
} as const;

/** A live night of a season: its console, wall clock, a player's phone, the standings and its schedule. */
export async function shootClubNight(site: Site, album: Album): Promise<void> {
  const [director, member] = await Promise.all([directorOf(site), site.guest('Marta')]);
  const { api } = director;
  const season = await api.createSeason({
    name: 'Winter league',
    points: { formula: 'linear', perKnockout: 0.5 },
  });
  const { id } = await api.createTournament({ ...TERMS, seasonId: season.id });
  const accountId = member.session.get()!.player.id;
  const marta = await api.enterPlayer({ id, name: 'Marta', accountId });
  const { players } = await api.enterPlayers({ id, names: ['Ann', 'Bo', 'Cy', 'Di', 'Emil', 'Fay'] });
  await api.addTournamentTable({ id, name: 'Window', seatCount: 8 });
  await api.drawSeats({ id });
  await api.startTournament({ id });
  for (const { id: playerId } of players.slice(0, 2)) await api.rebuyPlayer({ id, playerId });
  for (const { id: playerId } of players.slice(3)) await api.bustPlayer({ id, playerId, by: [marta.id] });

  const [desk, wall, phone] = await Promise.all([
    site.visit(`/director/${id}`, director, TABLET),
    site.visit(`/tournaments/${id}/clock`, director, WALL),
    site.visit(`/tournaments/${id}/seat`, member, PHONE),
  ]);
  await desk.button('Players').tap();
  await Promise.all([desk.sees('Emil'), wall.sees('Through level 4'), phone.sees('Window')]);
  await album.take('club-night', desk, wall, phone);
  await desk.button('Money').tap();
  await desk.sees('Overlay');
  await album.take('club-night-money', desk);
  await desk.button('Talk of a deal').tap();
  await desk.button('Record the deal').waitFor();
  await album.take('club-night-deal', desk);

  const template = await api.createTemplate(TERMS);
  const rule = { frequency: 'weekly', weekdays: ['friday'], time: '19:30', timeZone: 'Europe/Oslo' } as const;
  const schedule = await api.createSchedule({ templateId: template.id, rule, seasonId: season.id });
  const [planner, reader] = await Promise.all([
    site.visit(`/director/schedules/${schedule.id}`, director, TABLET),
    site.visit(`/tournaments/seasons/${season.id}`, member, PHONE),
  ]);
  await Promise.all([planner.sees('19:30'), reader.sees('Emil')]);
  await album.take('schedule', planner);
  await album.take('season', reader);
  await api.deleteSchedule({ id: schedule.id });
}
