import { FREE_CHIPS, Game, Guest, tableOf } from '../../e2e/fixtures/room.js';
import { type Platform, until } from '../../support/index.js';
import type { Company, Question } from './company.js';

// Nothing that is asked here may expire, since every later release asks it again.

async function setUpClub({ admin, Ann, Hal }: Company): Promise<Question[]> {
  await admin.api.changeRoom({ name: 'Elm Hall', timeZone: 'Europe/London', notice: 'League on Tuesdays' });
  await Hal.api.writeNote({ playerId: Ann.id, note: 'Calls too much', color: 'green' });
  await admin.api.createKey({ name: 'Club site', roles: ['site'] });
  await admin.api.invite({ note: 'For the league' });
  // No report is ever filed in this room, so nothing is sent.
  await admin.api.createWebhook({ url: 'http://127.0.0.1:9/reports', events: ['report.filed'] });
  return [
    ['admin', 'roomSettings'],
    ['admin', 'webhooks'],
    ['Hal', 'notes'],
  ];
}

async function playLeagueNight({ admin: { api }, Hal }: Company): Promise<Question[]> {
  const season = await api.createSeason({ name: 'Winter' });
  const template = await api.createTemplate({
    name: 'League night',
    mode: 'live',
    buyIn: 50,
    rebuy: { cost: 50, chips: 5000, throughLevel: 2 },
    bounty: { amount: 10 },
    seasonId: season.id,
  });
  const rule = { frequency: 'daily', time: '19:30', firstDate: '2100-01-01' } as const;
  const schedule = await api.createSchedule({ templateId: template.id, rule });

  const { id } = await api.openTemplate({ id: template.id });
  await api.addTournamentTable({ id, name: 'Oak', seatCount: 9 });
  const winner = await api.enterPlayer({ id, name: 'Hal', accountId: Hal.id });
  const { players } = await api.enterPlayers({ id, names: ['Walk-in', 'Latecomer'] });
  await api.drawSeats({ id });
  await api.startTournament({ id });
  await api.rebuyPlayer({ id, playerId: winner.id });
  for (const { id: playerId } of players) await api.bustPlayer({ id, playerId, by: [winner.id] });
  await until(async () => (await api.seasonStandings({ id: season.id })).items.length === 3);
  return [
    ['admin', 'template', { id: template.id }],
    ['admin', 'schedule', { id: schedule.id }],
    ['Hal', 'standings', { id }],
    ['Hal', 'prizes', { id }],
    ['Hal', 'seasonStandings', { id: season.id }],
  ];
}

/** A bomb pot on two boards, a draw game and Razz. Guests play them, so that no recorded member's wallet changes. */
async function playHomeGame(url: string): Promise<Question[]> {
  const [host, rival] = [new Guest(url), new Guest(url)];
  try {
    await Promise.all([host.guest('Ivy'), rival.guest('Jo')]);
    const variants = ['OMAHA', 'DEUCE_TRIPLE_DRAW', 'RAZZ'] as const;
    const mix = { gameType: 'MIXED_GAME', variants: [...variants], handsPerVariant: 1 } as const;
    const { id, invite } = await host.api.openTable(
      tableOf({ ...mix, isPrivate: true, bombPot: { ante: 20, boards: 2 } }),
    );
    await host.api.pauseTable({ id });
    const game = new Game(id, [host, rival], invite);
    for (const table of game.tables) await table.join({ buyIn: 500 });
    await host.api.callBombPot({ id });

    const questions: Question[] = [['admin', 'inspectTally', { id }]];
    for (let handNumber = 1; handNumber <= variants.length; handNumber++) {
      await host.api.resumeTable({ id });
      await until(() => game.view.handNumber === handNumber);
      await host.api.pauseTable({ id });
      await game.finish();
      const { code } = await until(() => rival.api.shareHand({ id, handNumber }));
      questions.push(['Hal', 'sharedHand', { code }], ['admin', 'reviewHand', { id, handNumber }]);
    }
    await rival.table(id).say('Good game');
    for (const table of game.tables) await table.leave();
    await until(async () => (await host.chips()) + (await rival.chips()) === 2 * FREE_CHIPS);
    await host.api.closeTable({ id });
    return questions;
  } finally {
    host.close();
    rival.close();
  }
}

/** Gives a new room the records of a club and an archive, and returns what to ask about them. */
export async function makeClubPast(platform: Platform, company: Company): Promise<Question[]> {
  const questions = [
    ...(await setUpClub(company)),
    ...(await playLeagueNight(company)),
    ...(await playHomeGame(platform.url)),
  ];
  const { code, stdout, stderr } = await platform.cli('archive', '--keep', '0');
  if (code !== 0 || !stdout.startsWith('Archived')) throw new Error(stdout + stderr);
  return questions;
}
