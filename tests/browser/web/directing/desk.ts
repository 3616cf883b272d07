import type { CardroomClient, NewTournament } from '@cardroom/client';
import type { Site } from '../../fixtures/site.js';
import type { Visitor } from '../../fixtures/visitor.js';

export const TABLET = {
  viewport: { width: 820, height: 1180 },
  hasTouch: true,
  reducedMotion: 'reduce',
} as const;
export const SIDEWAYS = { ...TABLET, viewport: { width: 1024, height: 768 } };
export const WALL = { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' } as const;

const tokens = new WeakMap<Site, Promise<string>>();

/** Made once, since each takes a run of the command line. */
export function tokenFor(site: Site): Promise<string> {
  if (!tokens.has(site)) tokens.set(site, site.platform.token('director'));
  return tokens.get(site)!;
}

export async function directorOf(site: Site): Promise<CardroomClient> {
  const director = site.stranger();
  await director.useToken(await tokenFor(site));
  return director;
}

interface Night extends Partial<NewTournament> {
  /** Seats by name. */
  tables: Record<string, number>;
  names: string[];
}

/** A live event that has started, with its seats drawn. */
export async function liveEvent(site: Site, { tables, names, ...settings }: Night) {
  const director = await directorOf(site);
  const { api } = director;
  const { id } = await api.createTournament({ name: 'Club night', mode: 'live', buyIn: 100, ...settings });
  const tableIds: Record<string, string> = {};
  for (const [name, seatCount] of Object.entries(tables))
    tableIds[name] = (await api.addTournamentTable({ id, name, seatCount })).id;
  const { players } = await api.enterPlayers({ id, names });
  await api.drawSeats({ id });
  await api.startTournament({ id });
  return {
    director,
    api,
    id,
    tableIds,
    playerIds: Object.fromEntries(players.map(({ name, id }) => [name, id])),
  };
}

/** Presses a button of a player's menu, in the Players tab. */
export async function chooseFor(desk: Visitor, name: string, button: string): Promise<void> {
  await desk.button(`More for ${name}`).tap();
  await desk.confirm(button);
}

export function seesRow(desk: Visitor, name: RegExp): Promise<void> {
  return desk.page.getByRole('row', { name }).waitFor();
}
