import { type ActSubject, Id, type Route, routes } from '@cardroom/contracts/api';
import type { LoggedAct } from '../../members/admin-log/admin-log.js';

/** An id in an act's input. A report and a line of chat have no name, and lead on to a player. */
export interface Mention {
  readonly type: ActSubject['type'] | 'report' | 'chat_line';
  readonly id: string;
  readonly field: string;
}

/** What `:id` is, by the word before it in a path. The first that fits holds. */
const TYPES_OF_ID: readonly [string, Mention['type']][] = [
  ['/accounts/:id', 'player'],
  ['/roulette/tables/:id', 'roulette_table'],
  ['/tables/:id', 'table'],
  ['/tournaments/:id', 'tournament'],
  ['/seasons/:id', 'season'],
  ['/schedules/:id', 'schedule'],
  ['/templates/:id', 'template'],
  ['/reports/:id', 'report'],
];

const TYPES_OF_LOG: Partial<Record<string, Mention['type']>> = { table: 'table', seating: 'tournament' };
const ROUTES = new Map<string, Route>(Object.entries(routes));

/**
 * The ids in an act's input. Their types come from the route's path, so lines that any release wrote are read
 * alike.
 */
export function mentionsIn({ action, input }: Pick<LoggedAct, 'action' | 'input'>): Mention[] {
  const path = ROUTES.get(action)?.path ?? '';
  const types: Record<string, Mention['type'] | undefined> = {
    playerId: 'player',
    id: TYPES_OF_ID.find(([part]) => path.includes(part))?.[1] ?? TYPES_OF_LOG[String(input.log)],
    tableId: 'table',
    lineId: 'chat_line',
  };
  return Object.entries(types).flatMap(([field, type]) => {
    const id = Id.safeParse(input[field]).data;
    return type && id ? { type, id, field } : [];
  });
}
