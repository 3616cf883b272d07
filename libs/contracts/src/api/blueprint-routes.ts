import { Done, OfId, type Route, servedBy } from './route.js';
import { BlueprintFields, eitherCase, LIST_BYTES_MAX, NewBlueprint } from './seating-requests.js';
import { Blueprint } from './tournament-view.js';
import { EditedVersion, pageOf, PageQuery } from './values.js';

/** A blueprint belongs to no tournament, and so to no audit trail. Its changes go in the admin log. */
export const blueprintRoutes = servedBy('seating', {
  blueprints: {
    method: 'GET',
    path: '/blueprints',
    summary: 'Blueprints by name',
    description:
      "A blueprint is a venue's list of tables, for setting up live tournaments. A page of large ones may be shorter than its `limit`.",
    errors: [],
    access: 'director',
    query: PageQuery,
    answer: pageOf(Blueprint),
  },
  createBlueprint: {
    method: 'POST',
    path: '/blueprints',
    summary: 'Create a blueprint',
    description: 'Saves a list of up to 1,500 tables, for `addTablesFromBlueprint` or a template.',
    errors: [],
    access: 'director',
    loggedFor: 'director',
    unlogged: ['tableConfigs'],
    body: NewBlueprint,
    bodyBytesMax: LIST_BYTES_MAX,
    status: 201,
    answer: Blueprint,
  },
  blueprint: {
    method: 'GET',
    path: '/blueprints/:id',
    summary: 'One blueprint',
    description: 'Gives its tables, and the `version` to send with an edit.',
    errors: ['BLUEPRINT_NOT_FOUND'],
    access: 'director',
    params: OfId,
    answer: Blueprint,
  },
  changeBlueprint: {
    method: 'PUT',
    path: '/blueprints/:id',
    summary: "Replace a blueprint's name or tables",
    description:
      'Changes only the fields that are sent. Tournaments that were set up from it keep their tables.',
    errors: ['BLUEPRINT_NOT_FOUND', 'STALE_EDIT'],
    access: 'director',
    loggedFor: 'director',
    unlogged: ['tableConfigs'],
    params: OfId,
    body: eitherCase(BlueprintFields.extend({ version: EditedVersion }).partial()),
    bodyBytesMax: LIST_BYTES_MAX,
    answer: Blueprint,
  },
  deleteBlueprint: {
    method: 'DELETE',
    path: '/blueprints/:id',
    summary: 'Delete a blueprint',
    description: 'One that a template uses is kept.',
    errors: ['BLUEPRINT_NOT_FOUND', 'BLUEPRINT_IN_USE'],
    access: 'director',
    loggedFor: 'director',
    params: OfId,
    answer: Done,
  },
} as const satisfies Record<string, Route>);
