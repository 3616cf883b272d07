import { PHONE, type Site } from '../fixtures/site.js';
import type { Album } from './album.js';

const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };

/** An online event, on its director's tablet and a player's phone. */
export async function shootTournament(site: Site, album: Album): Promise<void> {
  const director = await site.guest();
  await director.useToken(await site.platform.token('director'));
  const players = await Promise.all(
    ['Tess', 'Uma', 'Vic', 'Wen', 'Xan', 'Yusuf', 'Zoë'].map((name) => site.guest(name)),
  );
  const { id } = await director.api.createTournament({
    ...{ name: 'Sunday Major', mode: 'online', buyIn: 100, fee: 10, seatCount: 6 },
    ...{ reEntries: 1, lateRegistrationLevels: 4 },
  });
  await Promise.all(players.map(({ api }) => api.registerForTournament({ id })));
  const [desk, phone] = await Promise.all([
    site.visit(`/director/${id}`, director, TABLET),
    site.visit('/tournaments', players[0], PHONE),
  ]);
  await phone.sees('You are in');
  await album.take('tournaments', phone);
  await phone.link(/^Sunday Major/).click();
  await Promise.all([phone.sees('You are registered'), phone.sees('Uma'), desk.sees('Uma')]);
  await album.take('tournament-registering', desk, phone);

  await director.api.startTournament({ id });
  await desk.button('Tables').click();
  await Promise.all([phone.group('Your seat').waitFor(), desk.sees('Table 2')]);
  await album.take('tournament-running', desk, phone);
  await director.api.cancelTournament({ id });
}
