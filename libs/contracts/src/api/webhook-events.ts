import { z } from 'zod';
import { HandOutline } from './hands.js';
import { PlayerReport } from './integrity.js';
import { TournamentSummary } from './tournament-view.js';
import { Chips, Id, Timestamp } from './values.js';

/** A larger field's other places are read from the tournament's standings. */
export const WEBHOOK_STANDINGS_MAX = 1000;

export const WebhookPlayer = z
  .object({
    id: Id.describe("The account's"),
    name: z.string().describe('As it is when the request is sent'),
    isBot: z.boolean().describe("One of the room's own bots"),
    externalId: z.string().nullable().describe("The site's own id for this player, or null"),
  })
  .meta({ id: 'WebhookPlayer' });
export type WebhookPlayer = z.infer<typeof WebhookPlayer>;

const HEAD = {
  id: Id.describe('The same in every try, and in the webhook-id header. Act on each id once'),
  at: Timestamp.describe('When it happened, in milliseconds since the epoch'),
};

const IsPrivate = z.boolean().describe('Only the invited can see it in the room. Keep it off public pages');

export const HandFinished = z
  .object({
    type: z.literal('hand.finished'),
    ...HEAD,
    ...HandOutline.pick({ tableId: true, tableName: true, tournamentId: true, handNumber: true }).shape,
    ...HandOutline.pick({ gameType: true, stakes: true, board: true, boards: true, pot: true }).shape,
    rake: Chips.describe('What the room took from the pot'),
    isPrivate: IsPrivate,
    isVoid: z.boolean().describe('The hand was called off, and every net is 0'),
    players: z
      .array(
        WebhookPlayer.extend({
          net: z
            .int()
            .describe(
              'Chips won or lost in this hand, after rake. With a `tournamentId`, they are tournament chips',
            ),
        }),
      )
      .describe('Those dealt in, by seat'),
  })
  .meta({
    id: 'HandFinished',
    description: "A poker hand has ended. It holds no player's cards. A table's hands come in order.",
  });
export type HandFinished = z.infer<typeof HandFinished>;

export const TournamentFinished = z
  .object({
    type: z.literal('tournament.finished'),
    ...HEAD,
    tournamentId: Id,
    tournamentName: z.string(),
    ...TournamentSummary.pick({ mode: true, gameType: true, seasonId: true, buyIn: true, fee: true }).shape,
    isPrivate: IsPrivate,
    prizePool: Chips.describe('With the overlay, and without the bounties'),
    playerCount: z.int().describe('How many took part'),
    standings: z
      .array(
        WebhookPlayer.extend({
          id: Id.nullable().describe("The account's. null for a live entrant who is linked to none"),
          entrantId: Id.describe('Their id in the tournament'),
          place: z.int().describe('From 1. Those who tie share a place'),
          prize: Chips.describe('Their share, where there was a deal'),
          bountiesWon: Chips,
          net: z.int().describe('Prize and bounties, less all that they paid in'),
        }),
      )
      .describe(`By place, up to the first ${WEBHOOK_STANDINGS_MAX}`),
  })
  .meta({
    id: 'TournamentFinished',
    description:
      'A live or online tournament has a winner. A live one whose last bust is undone finishes again under a new id, and that result replaces the first.',
  });
export type TournamentFinished = z.infer<typeof TournamentFinished>;

export const AccountSignedUp = z
  .object({
    type: z.literal('account.signed_up'),
    ...HEAD,
    player: WebhookPlayer,
    kind: z.enum(['guest', 'member']).describe('A guest who adds a password signs up again, as a member'),
  })
  .meta({
    id: 'AccountSignedUp',
    description: "Someone has a new account: by signing up, by an import, or by the site's sign-in.",
  });

export const PostingMade = z
  .object({
    type: z.literal('posting.made'),
    ...HEAD,
    kind: z.enum(['deposit', 'withdrawal', 'reversal']),
    position: z.int().describe("The transfer's number in the ledger"),
    reverses: z.int().nullable().describe('For a reversal, the position that it undoes'),
    player: WebhookPlayer.nullable().describe(
      "null for the reversal of a transfer between the room's accounts",
    ),
    amount: z.int().describe("Negative when chips left the player's wallet"),
    balance: z.int().describe("The player's wallet after it"),
    reason: z.string(),
    reference: z.string().nullable(),
    authorId: Id.describe('Who in finance posted it'),
  })
  .meta({
    id: 'PostingMade',
    description: "Finance has posted a deposit, a withdrawal or a reversal. A player's come in order.",
  });
export type PostingMade = z.infer<typeof PostingMade>;

export const ReportFiled = z
  .object({
    type: z.literal('report.filed'),
    ...HEAD,
    reportId: Id,
    by: WebhookPlayer,
    about: WebhookPlayer,
    ...PlayerReport.pick({ reason: true, hands: true, tableId: true }).shape,
  })
  .meta({
    id: 'ReportFiled',
    description: 'A player has reported another. The note and the chat stay in the room, for staff to read.',
  });

export const WebhookTest = z
  .object({ type: z.literal('webhook.test'), ...HEAD })
  .meta({ id: 'WebhookTest', description: 'An admin asked for a test. Every webhook takes these.' });

/** Every payload, each with its `description`. */
export const WEBHOOK_EVENTS = [
  HandFinished,
  TournamentFinished,
  AccountSignedUp,
  PostingMade,
  ReportFiled,
  WebhookTest,
] as const;

export const WebhookEvent = z.discriminatedUnion('type', WEBHOOK_EVENTS).meta({ id: 'WebhookEvent' });
export type WebhookEvent = z.infer<typeof WebhookEvent>;

/** The types that a webhook can ask for. */
export const WebhookEventType = z.enum([
  'hand.finished',
  'tournament.finished',
  'account.signed_up',
  'posting.made',
  'report.filed',
]);
export type WebhookEventType = z.infer<typeof WebhookEventType>;
