import { z } from 'zod';
import { HandReplay } from './hands.js';
import { Done, NumberedPage, OfHand, OfId, type Route } from './route.js';
import { Id, line, pageOf, Timestamp } from './values.js';

export const HandLink = z
  .object({
    id: Id,
    code: z.string().describe('For the link /hand#CODE. Whoever has it sees the hand as the sharer did'),
    tableId: Id,
    tableName: z.string().nullable().describe('null if the table is no longer on record'),
    handNumber: z.int(),
    sharedAt: Timestamp,
  })
  .meta({ id: 'HandLink' });
export type HandLink = z.infer<typeof HandLink>;

export const SharedHand = HandReplay.extend({
  sharerId: Id.describe('The player whose view this is'),
}).meta({ id: 'SharedHand' });
export type SharedHand = z.infer<typeof SharedHand>;

export const handLinkRoutes = {
  shareHand: {
    method: 'PUT',
    path: '/tables/:id/hands/:handNumber/link',
    summary: 'Make a link to a finished hand as the caller saw it, or get the one that they have made',
    description:
      'The caller must have been dealt into the hand. The link `/hand#CODE` shows their hole cards, and no card that they did not see.',
    errors: ['HAND_NOT_FOUND', 'TOO_MANY_LINKS', 'NO_ACCOUNT'],
    access: 'player',
    params: OfHand,
    answer: HandLink,
  },
  handLinks: {
    method: 'GET',
    path: '/me/hand-links',
    summary: "The caller's links to hands, newest first",
    description: 'Lists the links that have not been withdrawn, with their codes.',
    errors: [],
    access: 'player',
    query: NumberedPage,
    answer: pageOf(HandLink),
  },
  withdrawHandLink: {
    method: 'DELETE',
    path: '/me/hand-links/:id',
    summary: "End one of the caller's links for good. Sharing the hand again makes another",
    description: 'Its code is then refused with `INVALID_CODE`. It does nothing if there is no such link.',
    errors: [],
    access: 'player',
    params: OfId,
    answer: Done,
  },
  sharedHand: {
    method: 'POST',
    path: '/shared-hand',
    summary: "The hand that a link shows. A room that is closed to strangers needs a member's token",
    description: 'Gives the replay as the sharer saw it. It is a POST so that no proxy logs the code.',
    errors: ['INVALID_CODE', 'FORBIDDEN', 'HAND_NOT_FOUND'],
    access: 'anyone',
    readsToken: true,
    body: z.object({ code: line(128).describe('From the link /hand#CODE') }),
    answer: SharedHand,
  },
} as const satisfies Record<string, Route>;
