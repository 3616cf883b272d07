import type { Route } from '@cardroom/contracts/api';
import type { z } from 'zod';
import type { JsonSchemas } from './json-schemas.js';

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description:
    'A new UUID for each request. Sending the request again under the same key has no second effect',
  schema: { type: 'string', minLength: 1, maxLength: 128 },
};

/** The steps of a path whose things are not named by dropping an `s`. */
const THING_AT: Partial<Record<string, string>> = {
  barred: 'player',
  chat: 'line',
  mutes: 'player',
  notes: 'player',
  standings: 'player',
};

const NAMED_PARAMETERS: Partial<Record<string, string>> = {
  handNumber: "The hand's number at its table, from 1",
  round: "The spin's number at its table, from 1",
};

/** Routes share their paths' schemas, so a parameter is described by the step before it, as in `/tables/:id`. */
function describedByPath(path: string, name: string): string {
  const steps = path.split('/');
  const step = steps[steps.indexOf(`:${name}`) - 1] ?? '';
  if (step === 'rounds' && name !== 'round') return "The round's `gameId`";
  return NAMED_PARAMETERS[name] ?? `The ${THING_AT[step] ?? step.replace(/s$/, '').replace('-', ' ')}'s id`;
}

export function parametersOf({ method, path, params, query }: Route, schemas: JsonSchemas): object[] {
  const listed = (place: 'path' | 'query', fields: z.ZodObject | undefined): object[] =>
    Object.entries<z.ZodType>(fields?.shape ?? {}).map(([name, field]) => {
      const { description, ...schema } = schemas.of(field, 'output');
      return {
        name,
        in: place,
        description: description ?? (place === 'path' ? describedByPath(path, name) : undefined),
        required: !field.safeParse(undefined).success,
        schema,
      };
    });
  return [
    ...listed('path', params),
    ...listed('query', query),
    ...(method === 'GET' ? [] : [IDEMPOTENCY_KEY]),
  ];
}
