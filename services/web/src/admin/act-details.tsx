import type { ActSubject, AdminAct } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { ALL_GAME_NAMES } from '../games/game-words.js';

const PATHS: Record<ActSubject['type'], (id: string) => string> = {
  player: (id) => `/admin/players?search=${id}`,
  table: (id) => `/admin/tables/${id}`,
  tournament: (id) => `/tournaments/${id}`,
  season: (id) => `/tournaments/seasons/${id}`,
  schedule: (id) => `/director/schedules/${id}`,
  template: () => '/director/templates',
  roulette_table: () => '/admin/games',
};

/** These say only which page of a list was read. */
const PAGING = ['cursor', 'limit'];
const GAMES = new Map<unknown, string>(Object.entries(ALL_GAME_NAMES));

/** Whom and what an act was about, as links, and then the rest of what was asked for. */
export function ActDetails({ act: { action, input, subjects } }: { act: AdminAct }): ReactNode {
  const table = subjects.find(({ type }) => type === 'table');
  const handNumber = table && typeof input.handNumber === 'number' ? input.handNumber : undefined;
  const said = [...PAGING, ...subjects.map(({ field }) => field), handNumber !== undefined && 'handNumber'];
  const rest = Object.entries(input).filter(([field]) => !said.includes(field));
  return (
    <>
      {subjects.length > 0 && (
        <span className="cluster">
          {subjects.map(({ type, id, name }) => (
            <Link key={id} href={PATHS[type](id)}>
              <bdi>{name ?? id}</bdi>
            </Link>
          ))}
          {handNumber !== undefined && (
            <Link href={`/admin/hands/${table?.id}/${handNumber}`}>Hand #{handNumber}</Link>
          )}
          {action.endsWith('Report') && (
            <Link href={`/admin/integrity${action === 'closeReport' ? '?reports=closed' : ''}`}>Reports</Link>
          )}
        </span>
      )}
      {rest.map(([field, value]) => (
        <span key={field} className="soft">
          {fieldWords(field)}: <bdi>{valueWords(field === 'game' ? (GAMES.get(value) ?? value) : value)}</bdi>
        </span>
      ))}
    </>
  );
}

function fieldWords(field: string): string {
  return (
    field.charAt(0).toUpperCase() + field.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
  );
}

function valueWords(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (value === null) return 'none';
  if (Array.isArray(value)) return value.map(valueWords).join(', ') || 'none';
  if (typeof value !== 'object') return JSON.stringify(value);
  return Object.entries(value)
    .map(([field, inner]) => `${fieldWords(field).toLowerCase()} ${valueWords(inner)}`)
    .join('; ');
}
