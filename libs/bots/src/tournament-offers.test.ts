import { setImmediate } from 'node:timers/promises';
import type { CardroomClient } from '@cardroom/client';
import { modestSpending } from './tournament-choices.js';
import { answerOffers } from './tournament-offers.js';

const PLAYING = {
  tournamentId: 'event',
  tournamentStatus: 'running',
  status: 'playing',
  entries: 1,
  rebuys: 0,
  hasAddOn: false,
  rebuyOfferEndsAt: null,
  version: 1,
};

test.each([
  ['is not answered once the add-on has landed', 2, ['add-on']],
  ['is answered if it came after the add-on', 4, ['add-on', 'rebuy']],
])('an offer of a rebuy %s', async (_, version, expected) => {
  const sent: string[] = [];
  let entry: object = PLAYING;
  const stateOf = (get: () => object) => ({ get, subscribe: () => () => undefined });
  const tournament = {
    state: stateOf(() => ({ view: { isAddOnOpen: true } })),
    watch: () => undefined,
    addOn: () => {
      sent.push('add-on');
      entry = { ...PLAYING, status: 'rebuying', rebuyOfferEndsAt: 1, version };
      return Promise.resolve({ ...PLAYING, hasAddOn: true, version: 3 });
    },
    rebuy: () => Promise.resolve(sent.push('rebuy')),
  };
  const client = { tournament: () => tournament, seats: { state: stateOf(() => ({ entries: [entry] })) } };
  answerOffers(client as unknown as CardroomClient, 'event', modestSpending, jest.fn());
  await setImmediate();
  expect(sent).toEqual(expected);
});
