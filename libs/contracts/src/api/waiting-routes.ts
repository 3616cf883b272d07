import { BUY_IN_ERRORS, SEEING_TABLE_ERRORS, WAIT_ERRORS } from './error-groups.js';
import { Done, Invited, OfId, type Route } from './route.js';
import { QuickSeat } from './seating-requests.js';
import { Wait } from './tournament-view.js';
import { Amount, pageOf, PageQuery, Player } from './values.js';

export const waitingRoutes = {
  waitingList: {
    method: 'GET',
    path: '/tables/:id/waiting-list',
    summary: 'Who waits for a seat, in order',
    description: 'The first on the list gets the next free seat.',
    errors: SEEING_TABLE_ERRORS,
    access: 'player',
    server: 'seating',
    params: OfId,
    query: PageQuery.extend(Invited.shape),
    answer: pageOf(Player),
  },
  joinWaitingList: {
    method: 'POST',
    path: '/tables/:id/waiting-list',
    summary: 'Wait for a seat, and be bought in when one is free',
    description:
      'No chips move until a seat is free. Once `status` is `seated`, in this answer or in a later `wait_update`, watch the table. A wait lasts up to two hours.',
    errors: [...SEEING_TABLE_ERRORS, ...BUY_IN_ERRORS, ...WAIT_ERRORS],
    access: 'player',
    params: OfId,
    body: Invited.extend({ buyIn: Amount.min(1).describe('What to sit down with') }),
    status: 201,
    answer: Wait,
  },
  leaveWaitingList: {
    method: 'DELETE',
    path: '/tables/:id/waiting-list',
    summary: 'Stop waiting',
    description: 'Does nothing if the caller is not on the list.',
    errors: ['BEING_SEATED'],
    access: 'player',
    server: 'seating',
    params: OfId,
    answer: Done,
  },
  myWaits: {
    method: 'GET',
    path: '/me/waits',
    summary: "The caller's waits of the last day, those still open first",
    description: 'Read it after a reconnect, since a `wait_update` can be lost.',
    errors: [],
    access: 'player',
    server: 'seating',
    query: PageQuery,
    answer: pageOf(Wait),
  },
  quickSeat: {
    method: 'POST',
    path: '/quick-seat',
    summary: 'Sit at the fullest fitting table with a free seat, or else join the shortest list',
    description:
      "Chooses among the public cash tables. The answer's `status` is `seated` or `waiting`, or `refused` with a `reason`. Watch its `tableId` to play.",
    errors: ['NO_TABLE_FITS', 'TABLE_NOT_FOUND', 'BARRED', ...BUY_IN_ERRORS, ...WAIT_ERRORS],
    access: 'player',
    body: QuickSeat,
    status: 201,
    answer: Wait,
  },
} as const satisfies Record<string, Route>;
