import { z } from 'zod';
import { SET_UP_ERRORS } from './error-groups.js';
import { Done, NumberedPage, OfId, type Route, servedBy } from './route.js';
import { AddOnTerms, BountyTerms, NewLevel, NewTournament, RebuyTerms } from './tournament-settings.js';
import { TournamentView } from './tournament-view.js';
import { EditedVersion, Id, pageOf } from './values.js';

export const NewTemplate = NewTournament.omit({ startsAt: true, isPrivate: true })
  .extend({
    blueprintId: Id.nullish().describe('Live: the tables that its events open with'),
  })
  .meta({ id: 'NewTemplate' });
export type NewTemplate = z.infer<typeof NewTemplate>;

export const Template = NewTemplate.extend({
  id: Id,
  version: z.int().describe('Differs whenever the rest does'),
  blueprintId: Id.nullable(),
  // These are copies without names, since OpenAPI closes a request's objects and leaves an answer's open.
  levels: z.array(z.object(NewLevel.shape)).optional(),
  rebuy: z.object(RebuyTerms.shape).optional(),
  addOn: z.object(AddOnTerms.shape).optional(),
  bounty: z.object(BountyTerms.shape).optional(),
}).meta({ id: 'Template', description: "A tournament's saved set-up" });
export type Template = z.infer<typeof Template>;

const LONG_LISTS = ['levels', 'payouts'];

/** Like a blueprint, a template is in no audit trail, so its changes go in the admin log. */
export const templateRoutes = servedBy('seating', {
  templates: {
    method: 'GET',
    path: '/templates',
    summary: 'Templates by name',
    description: "A template is a tournament's saved set-up. A page has at most 25, whatever its `limit`.",
    errors: [],
    access: 'director',
    query: NumberedPage,
    answer: pageOf(Template),
  },
  createTemplate: {
    method: 'POST',
    path: '/templates',
    summary: 'Save a set-up, if the rules would take it',
    description:
      'Takes the fields of `createTournament`, with the same defaults, but for `startsAt` and `isPrivate`.',
    errors: SET_UP_ERRORS,
    access: 'director',
    loggedFor: 'director',
    unlogged: LONG_LISTS,
    body: NewTemplate,
    status: 201,
    answer: Template,
  },
  saveTemplate: {
    method: 'POST',
    path: '/tournaments/:id/template',
    summary: "Save a tournament's present settings as a template",
    description:
      "Saves the game, levels, payouts and terms, and no players. The name defaults to the tournament's.",
    errors: SET_UP_ERRORS,
    access: 'director',
    loggedFor: 'director',
    params: OfId,
    body: z.object(NewTemplate.pick({ name: true, blueprintId: true }).partial().shape),
    status: 201,
    answer: Template,
  },
  template: {
    method: 'GET',
    path: '/templates/:id',
    summary: 'One template',
    description: 'Gives the fields as they were saved, and the `version` to send with an edit.',
    errors: ['TEMPLATE_NOT_FOUND'],
    access: 'director',
    params: OfId,
    answer: Template,
  },
  changeTemplate: {
    method: 'PUT',
    path: '/templates/:id',
    summary: 'Replace all of a template. Events that have opened stay as they are',
    description:
      'A field that is left out goes back to its default. Schedules use the new set-up from their next event.',
    errors: ['TEMPLATE_NOT_FOUND', ...SET_UP_ERRORS, 'STALE_EDIT', 'TEMPLATE_IN_USE'],
    access: 'director',
    loggedFor: 'director',
    unlogged: LONG_LISTS,
    params: OfId,
    body: NewTemplate.extend({ version: EditedVersion.optional() }),
    answer: Template,
  },
  deleteTemplate: {
    method: 'DELETE',
    path: '/templates/:id',
    summary: 'Delete a template that no schedule uses',
    description: 'Tournaments that were created from it stay.',
    errors: ['TEMPLATE_NOT_FOUND', 'TEMPLATE_IN_USE'],
    access: 'director',
    loggedFor: 'director',
    params: OfId,
    answer: Done,
  },
  openTemplate: {
    method: 'POST',
    path: '/templates/:id/tournaments',
    summary: "Create a tournament from a template, with its blueprint's tables",
    description: "The name defaults to the template's. So does the season, if the start is within its dates.",
    errors: ['TEMPLATE_NOT_FOUND', ...SET_UP_ERRORS, 'GAME_DISABLED'],
    access: 'director',
    params: OfId,
    body: z.object(NewTournament.pick({ name: true, startsAt: true, seasonId: true }).partial().shape),
    status: 201,
    answer: TournamentView,
  },
} as const satisfies Record<string, Route>);
