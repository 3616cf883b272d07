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
    access: 'player',
    params: OfHand,
    answer: HandLink,
  },
  handLinks: {
    method: 'GET',
    path: '/me/hand-links',
    summary: "The caller's links to hands, newest first",
    access: 'player',
    query: NumberedPage,
    answer: pageOf(HandLink),
  },
  withdrawHandLink: {
    method: 'DELETE',
    path: '/me/hand-links/:id',
    summary: "End one of the caller's links for good. Sharing the hand again makes another",
    access: 'player',
    params: OfId,
    answer: Done,
  },
  sharedHand: {
    method: 'POST',
    path: '/shared-hand',
    summary: "The hand that a link shows. A room that is closed to strangers needs a member's token",
    access: 'anyone',
    readsToken: true,
    body: z.object({ code: line(128) }),
    answer: SharedHand,
  },
} as const satisfies Record<string, Route>;
