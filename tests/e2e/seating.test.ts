import { Room } from './fixtures/room.js';
import { clubNights } from './seating/club-nights.js';
import { liveEvents } from './seating/live.js';
import { onlineEvents } from './seating/online.js';
import { outages } from './seating/outages.js';
import { privateEvents } from './seating/private-events.js';
import { refusals } from './seating/refusals.js';
import { schedules } from './seating/schedules.js';
import { seasons } from './seating/seasons.js';
import { Staff } from './seating/staff.js';
import { templates } from './seating/templates.js';

// A short lease, so that a service which is killed is soon replaced.
const room = new Room({ env: { CARDROOM_LEASE_MS: '2000' } });
const director = new Staff(room, 'director');

describe('refusals', () => refusals(room, director));
describe('online', () => onlineEvents(room, director));
describe('private', () => privateEvents(room, director));
describe('live', () => liveEvents(room, director));
describe('a club night', () => clubNights(room, director));
describe('templates', () => templates(room, director));
describe('schedules', () => schedules(room, director));
describe('seasons', () => seasons(room, director));
describe('an outage', () => outages(room, director));
