import { API_PREFIX, Problem, type Route, routes } from '@cardroom/contracts/api';
import type { z } from 'zod';
import { EDITED } from '../../transport/fields/edited.js';
import { JsonSchemas } from './json-schemas.js';

const STRICTNESS =
  'A query or body field that an operation does not list is refused with 400 INVALID_INPUT, which names it in `field`.';
const SENT_BACK = 'It may also carry any field that a GET shows, with its present value.';

const OPEN_TO_HOST =
  'The host of a private tournament may call this for it, with no other role than `player`.';

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'Repeating the request under the same key has no second effect',
  schema: { type: 'string', minLength: 1, maxLength: 128 },
};

function parametersOf(
  place: 'path' | 'query',
  fields: z.ZodObject | undefined,
  schemas: JsonSchemas,
): object[] {
  return Object.entries<z.ZodType>(fields?.shape ?? {}).map(([name, field]) => ({
    name,
    in: place,
    required: !field.safeParse(undefined).success,
    schema: schemas.of(field, 'output'),
  }));
}

function operationOf(operationId: string, route: Route, schemas: JsonSchemas): object {
  const { summary, access, isOpenToHost, body, answer } = route;
  const content =
    answer === 'download'
      ? { '*/*': { schema: { type: 'string' } } }
      : { 'application/json': { schema: schemas.of(answer, 'output') } };
  return {
    operationId,
    summary,
    description: isOpenToHost && OPEN_TO_HOST,
    security:
      access === 'anyone' ? [] : [{ bearer: [access] }, ...(isOpenToHost ? [{ bearer: ['host'] }] : [])],
    parameters: [
      ...parametersOf('path', route.params, schemas),
      ...parametersOf('query', route.query, schemas),
      ...(route.method === 'POST' ? [IDEMPOTENCY_KEY] : []),
    ],
    requestBody: body && {
      description: EDITED.get(route) && SENT_BACK,
      required: !body.safeParse({}).success,
      content: { 'application/json': { schema: schemas.of(body, 'body') } },
    },
    responses: {
      [route.status ?? 200]: { description: 'Done', content },
      default: {
        description: 'Refused',
        content: { 'application/problem+json': { schema: schemas.of(Problem, 'output') } },
      },
    },
  };
}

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
      description: STRICTNESS,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    paths,
    components: {
      schemas: schemas.named,
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
    },
  };
}
