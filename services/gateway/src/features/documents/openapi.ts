import {
  API_PREFIX,
  ERROR_CODES,
  errorsOfRoute,
  type PossibleErrors,
  Problem,
  type Route,
  routes,
} from '@cardroom/contracts/api';
import { EDITED } from '../../transport/fields/edited.js';
import { CATALOGUE, ERROR_CODE_SCHEMA, errorFields, meaningsOf, namesOf } from './error-lists.js';
import { JsonSchemas } from './json-schemas.js';
import { sizeOf } from './limits.js';
import { parametersOf } from './parameters.js';
import { REST_INTRODUCTION } from './rest-introduction.js';
import { topicOf, TOPICS } from './topics.js';
import { webhooksOf } from './webhooks.js';

const SENT_BACK = 'It may also carry any field that a GET shows, with its present value.';
const OPEN_TO_HOST =
  'The host of a private tournament may call this for it, with no other role than `player`.';
const SLOW = 'The answer may take minutes.';

const REPLAYED = {
  description:
    'Present when this is the answer that an earlier request under the same `Idempotency-Key` earned',
  schema: { type: 'boolean', const: true },
};

const FILE = {
  description: 'A text file in UTF-8. `Content-Type` gives its format, and `Content-Disposition` its name',
  content: { '*/*': { schema: { type: 'string', format: 'binary' } } },
};

/** Each entry is one way in, and names the role that it needs. An empty one needs no token. */
function securityOf({ access, readsToken, isOpenToHost }: Route): object[] {
  if (access === 'anyone') return readsToken ? [{ bearer: [] }, {}] : [];
  return [{ bearer: [access] }, ...(isOpenToHost ? [{ bearer: ['host'] }] : [])];
}

function successOf({ method, answer }: Route, schemas: JsonSchemas): object {
  if (answer === 'download') return FILE;
  return {
    description: 'Done',
    headers:
      method === 'GET' ? undefined : { 'Idempotent-Replayed': { $ref: '#/components/headers/Replayed' } },
    content: { 'application/json': { schema: schemas.of(answer, 'output') } },
  };
}

/** A response for each status that the route's own codes have, and the default for the rest. */
function refusalsOf({ own, common }: PossibleErrors, schemas: JsonSchemas): object {
  const content = { 'application/problem+json': { schema: schemas.of(Problem, 'output') } };
  const statuses = new Set(own.map((code) => ERROR_CODES[code][0]));
  const byStatus = [...statuses].map((status): [number, object] => {
    const codes = [...own, ...common].filter((code) => ERROR_CODES[code][0] === status);
    return [status, { description: meaningsOf(codes), content }];
  });
  const rest = common.filter((code) => !statuses.has(ERROR_CODES[code][0]));
  return { ...Object.fromEntries(byStatus), default: { description: namesOf(rest), content } };
}

function operationOf(operationId: string, route: Route, schemas: JsonSchemas): object {
  const { summary, description, path, isOpenToHost, isSlow, body, bodyBytesMax } = route;
  const size = bodyBytesMax && `The body may have ${sizeOf(bodyBytesMax)}.`;
  const errors = errorsOfRoute(route);
  return {
    operationId,
    tags: [topicOf(path)],
    summary,
    description: [description, isOpenToHost && OPEN_TO_HOST, isSlow && SLOW, size].filter(Boolean).join(' '),
    security: securityOf(route),
    parameters: parametersOf(route, schemas),
    requestBody: body && {
      description: EDITED.get(route) && SENT_BACK,
      required: !body.safeParse({}).success,
      content: { 'application/json': { schema: schemas.of(body, 'body') } },
    },
    responses: { [route.status ?? 200]: successOf(route, schemas), ...refusalsOf(errors, schemas) },
    ...errorFields(errors),
  };
}

export function restServers(origin: string): object[] {
  return [{ url: origin, description: 'This room' }];
}

/** The OpenAPI document, without `servers`, which depend on how the room was reached. */
export function openApiDocument(): object {
  const schemas = new JsonSchemas();
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, route] of Object.entries<Route>(routes)) {
    const path = API_PREFIX + route.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(name, route, schemas) };
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Cardroom REST API',
      version: '1',
      description: REST_INTRODUCTION,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    tags: TOPICS.map(({ name, description }) => ({ name, description })),
    paths,
    webhooks: webhooksOf(schemas),
    components: {
      schemas: { ...schemas.named, ErrorCode: ERROR_CODE_SCHEMA },
      headers: { Replayed: REPLAYED },
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer', description: "A session's token, or an API key" },
      },
    },
    'x-error-codes': CATALOGUE,
  };
}
