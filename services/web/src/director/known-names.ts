import { tidied } from '../sheets/names.js';
import { client } from '../state/client.js';
import { allItems } from '../state/queries.js';

/** The names that a new one might repeat. They are read as a form is sent, since another director may have added one. */

export async function entrantNames(id: string, search?: string, exceptId?: string): Promise<string[]> {
  const entrants = await allItems((cursor) => client.api.tournamentPlayers({ id, search, cursor }));
  return entrants.filter((entrant) => entrant.id !== exceptId).map(({ name }) => name);
}

/** It searches for the name's longest word, so that a large field is not read whole and spacing does not matter. */
export function entrantNamesLike(id: string, name: string, exceptId?: string): Promise<string[]> {
  const words = tidied(name).split(' ');
  return entrantNames(id, words.toSorted((a, b) => b.length - a.length)[0] || undefined, exceptId);
}

export async function tableNames(id: string, exceptId?: string): Promise<string[]> {
  const { tables } = await client.api.balance({ id });
  return tables.filter(({ tableId }) => tableId !== exceptId).map(({ tableName }) => tableName);
}

export async function blueprintNames(exceptId?: string): Promise<string[]> {
  const blueprints = await allItems((cursor) => client.api.blueprints({ cursor }));
  return blueprints.filter(({ id }) => id !== exceptId).map(({ name }) => name);
}
