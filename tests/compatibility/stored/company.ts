import type { Routes } from '@cardroom/contracts/api';
import { Guest } from '../../e2e/fixtures/room.js';
import type { Platform } from '../../support/index.js';

/** Every recorded release has these accounts, so neither their names nor their password may change. */
export const PLAYERS = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'] as const;
const PASSWORD = 'only for this test';

export type Name = (typeof PLAYERS)[number] | 'admin';

export type Question = [by: Name, route: keyof Routes, input?: object];

/** A room's players and an admin, each with a client. */
export type Company = Record<Name, Guest>;

export async function gather(
  platform: Pick<Platform, 'url' | 'token'>,
  wayIn: 'register' | 'login',
): Promise<Company> {
  const admin = new Guest(platform.url);
  const players = PLAYERS.map((name) => [name, new Guest(platform.url)] as const);
  await Promise.all([
    platform.token('admin').then((token) => admin.useToken(token)),
    ...players.map(([name, client]) => client[wayIn](name, PASSWORD)),
  ]);
  return { admin, ...Object.fromEntries(players) } as Company;
}

export function ask(company: Company, [by, route, input]: Question): Promise<object> {
  return (company[by].api[route] as (input?: object) => Promise<object>)(input);
}

export function dismiss(company: Partial<Company> = {}): void {
  for (const client of Object.values(company)) client.close();
}
