import type { TableView, TournamentView } from '@cardroom/client';
import { waitAt } from './wait-words.js';

const CLOCK = { status: 'running', haltedBy: null, level: { isBreak: false } };
const STOPPED = { ...CLOCK, status: 'paused' };
const PLAYING = { status: 'running', clock: CLOCK, round: null, talks: null, deal: null, isPrivate: false };

test.each<[TableView['status'], object, string | undefined]>([
  ['open', {}, undefined],
  ['closed', {}, undefined],
  ['paused', {}, 'Waiting for more players at this table'],
  ['paused', { clock: STOPPED }, 'The director has paused the tournament'],
  ['paused', { clock: STOPPED, isPrivate: true }, 'The host has paused the tournament'],
  ['paused', { clock: { ...CLOCK, level: { isBreak: true } } }, 'The tournament is on a break'],
  ['open', { clock: STOPPED, round: {} }, 'Hand-for-hand: waiting for the other tables'],
  ['paused', { clock: STOPPED, round: {} }, 'The director has paused the tournament'],
  ['paused', { clock: STOPPED, talks: {} }, 'Play is paused for talks of a deal'],
  ['open', { clock: { ...STOPPED, haltedBy: 'maintenance' } }, 'Stopped for maintenance'],
  ['paused', { status: 'cancelled', clock: STOPPED }, 'The tournament was cancelled'],
  ['closed', { status: 'finished', deal: { forWinner: 0 } }, 'The players made a deal'],
  ['closed', { status: 'finished', deal: { forWinner: 50 } }, 'The tournament is over'],
])('a table that is %s in %j says: %s', (status, change, words) => {
  expect(waitAt({ status }, { ...PLAYING, ...change } as TournamentView)?.words).toBe(words);
});
