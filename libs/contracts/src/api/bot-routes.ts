import { z } from 'zod';
import { PlayerName, Session } from './accounts.js';
import { NAME_ERRORS, SESSION_ERRORS } from './error-groups.js';
import { BotSeat } from './lobby.js';
import { Done, OfId, type Route } from './route.js';
import { pageOf, PageQuery } from './values.js';

export const botRoutes = {
  addBot: {
    method: 'POST',
    path: '/tables/:id/bots',
    summary: 'Ask for a bot at a table that the caller hosts',
    description:
      "One of the room's bots sits down shortly after the answer. An admin may ask for one at any table. `removePlayer` sends it away.",
    errors: ['NO_BOTS', 'TABLE_NOT_FOUND', 'TABLE_CLOSED', 'TABLE_FULL', 'TOO_MANY_BOTS', 'NO_BOT_FREE'],
    access: 'player',
    loggedFor: 'admin',
    params: OfId,
    status: 202,
    answer: Done,
  },
  botLogin: {
    method: 'POST',
    path: '/auth/bot',
    summary: "Sign one of the room's own bots in",
    description:
      "For the room's bot service, which has the bot key. It opens the bot's account on first use. A bot of your own signs in as any player does.",
    errors: ['NO_BOTS', ...NAME_ERRORS, ...SESSION_ERRORS],
    access: 'anyone',
    body: z.object({ name: PlayerName, key: z.string().max(256).describe("The room's bot key") }),
    answer: Session,
  },
  botSeats: {
    method: 'GET',
    path: '/bot-seats',
    summary: "Where bots are wanted; for the room's own bots",
    description:
      "The room's bot service reads this to learn what `addBot` has asked for. Any other caller is refused.",
    errors: [],
    access: 'player',
    query: PageQuery,
    answer: pageOf(BotSeat),
  },
  dropBotSeat: {
    method: 'DELETE',
    path: '/bot-seats/:id',
    summary: 'Say that a bot has left for good',
    description: "Takes a request off `botSeats`. Only the room's own bots may call it.",
    errors: [],
    access: 'player',
    params: OfId,
    answer: Done,
  },
} as const satisfies Record<string, Route>;
