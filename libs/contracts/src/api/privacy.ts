import { z } from 'zod';
import { Account, PlayerName } from './accounts.js';
import { AccountRecord } from './admin.js';
import { NAME_ERRORS, PASSWORD_ERRORS } from './error-groups.js';
import { Done, NumberedPage, OfId, type Route } from './route.js';
import { pageOf, Timestamp } from './values.js';

export const FormerName = z
  .object({
    name: z.string(),
    until: Timestamp,
    isByStaff: z.boolean().describe('Whether an admin made the change'),
  })
  .meta({ id: 'FormerName' });
export type FormerName = z.infer<typeof FormerName>;

export const Obstacle = z
  .object({
    kind: z.enum(['available', 'held', 'owed', 'seat', 'entry', 'wait', 'last_admin']),
    text: z.string().describe('Such as "120 chips in the wallet"'),
  })
  .meta({ id: 'Obstacle', description: 'Something that keeps an account from being erased' });
export type Obstacle = z.infer<typeof Obstacle>;

const NewName = z.object({ name: PlayerName });
const Obstacles = z.object({
  obstacles: z.array(Obstacle).describe('None if it can be erased now'),
  isOnBreak: z.boolean().describe('Then only an admin can erase it, which ends the break'),
});

export const privacyRoutes = {
  changeName: {
    method: 'PATCH',
    path: '/me',
    summary: "Change the caller's name",
    description:
      'The account keeps its id, tokens and history, and staff can see its former names. A name can be changed ten times a day.',
    errors: [...NAME_ERRORS, 'NO_ACCOUNT', 'BOT_ACCOUNT'],
    access: 'player',
    body: NewName,
    answer: Account,
  },
  exportMe: {
    method: 'GET',
    path: '/me/export',
    summary: 'All that the room holds on the caller, as one JSON document',
    description:
      'Downloads the account with its statement, hands, rounds and whatever else is stored about it. It can be asked for ten times an hour. Its keys are `account`, `formerNames`, `identities`, `sessions`, `ban`, `staffMute`, `staffActs`, `actsAsStaff`, `protection`, `mutes`, `wallet`, `statement`, `hands`, `tournaments`, `waits`, `casinoRounds`, `chat`, `reports`, `notes` and `sharedHands`. A failure cuts the file short, so one that parses is whole.',
    errors: ['NO_ACCOUNT'],
    access: 'player',
    isSlow: true,
    answer: 'download',
  },
  myObstacles: {
    method: 'GET',
    path: '/me/erasure',
    summary: "What keeps the caller's account from being erased",
    description: 'Lists the chips, seats, entries and waits that must be cleared before `eraseMe`.',
    errors: ['NO_ACCOUNT'],
    access: 'player',
    answer: Obstacles,
  },
  eraseMe: {
    method: 'POST',
    path: '/me/erasure',
    summary: "Erase the caller's account, for good",
    description:
      'The account must have no chips, seats or entries: see `myObstacles`. Its past hands and transfers stay, under a label in place of its name.',
    errors: [...PASSWORD_ERRORS, 'ON_A_BREAK', 'ACCOUNT_NOT_EMPTY', 'LAST_ADMIN'],
    access: 'player',
    isSlow: true,
    body: z.object({
      currentPassword: z.string().max(256).optional().describe('Needed unless the account has none'),
    }),
    answer: Done,
  },
  renameAccount: {
    method: 'PATCH',
    path: '/admin/accounts/:id',
    summary: 'Give an account another name. Its owner cannot take the old one back',
    description: 'The account keeps its id, tokens and history, and its sockets get an `account_update`.',
    errors: ['PLAYER_NOT_FOUND', ...NAME_ERRORS, 'BOT_ACCOUNT'],
    access: 'admin',
    params: OfId,
    body: NewName,
    answer: AccountRecord,
  },
  formerNames: {
    method: 'GET',
    path: '/admin/accounts/:id/names',
    summary: "An account's former names, newest first",
    description: 'Says when each name was given up, and whether staff made the change.',
    errors: ['PLAYER_NOT_FOUND'],
    access: 'floor',
    params: OfId,
    query: NumberedPage,
    answer: pageOf(FormerName),
  },
  exportAccount: {
    method: 'GET',
    path: '/admin/accounts/:id/export',
    summary: "A member's export, without the hands that the caller was dealt into",
    description: 'Downloads one JSON document, for answering a member who asks what the room holds on them.',
    errors: ['PLAYER_NOT_FOUND'],
    access: 'admin',
    isSlow: true,
    params: OfId,
    answer: 'download',
  },
  obstaclesToErasure: {
    method: 'GET',
    path: '/admin/accounts/:id/erasure',
    summary: 'What keeps an account from being erased',
    description: 'Lists the chips, seats, entries and waits that must be cleared before `eraseAccount`.',
    errors: ['PLAYER_NOT_FOUND'],
    access: 'admin',
    params: OfId,
    answer: Obstacles,
  },
  eraseAccount: {
    method: 'DELETE',
    path: '/admin/accounts/:id',
    summary: 'Erase an account that has no chips or seats, for good',
    description:
      'Its past hands and transfers stay, under a label in place of its name. A repeat does nothing more.',
    errors: ['PLAYER_NOT_FOUND', 'ON_A_BREAK', 'ACCOUNT_NOT_EMPTY', 'LAST_ADMIN'],
    access: 'admin',
    isSlow: true,
    params: OfId,
    answer: Done,
  },
} as const satisfies Record<string, Route>;
