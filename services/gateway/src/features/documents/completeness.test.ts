import { ERROR_CODES, routes } from '@cardroom/contracts/api';
import { CloseCode } from '../../transport/socket/api-socket.js';
import { asyncApiDocument } from './asyncapi.js';
import { openApiDocument } from './openapi.js';

const [rest, socket] = [openApiDocument(), asyncApiDocument()].map((each) =>
  JSON.parse(JSON.stringify(each)),
);
const operations = Object.values<object>(rest.paths).flatMap(Object.values);
const messages = Object.entries(socket.channels.socket.messages).map(([key, message]) => ({
  key,
  ...Object(message),
}));

type Schema = Record<string, never>;

/** The paths of a request's fields that say nothing of themselves. */
function undescribedIn(schema: Schema | undefined, path: string): string[] {
  if (!schema) return [];
  const named = ({ $ref }: Schema): Schema | undefined =>
    $ref && { ...socket.components.schemas, ...rest.components.schemas }[String($ref).split('/').pop()!];
  const inner = [named(schema), schema.items, ...(schema.anyOf ?? []), ...(schema.oneOf ?? [])];
  return [
    ...inner.flatMap((each) => undescribedIn(each, path)),
    ...Object.entries<Schema>(schema.properties ?? {}).flatMap(([name, field]) => {
      const isDescribed =
        'const' in field || [field, named(field), field.anyOf?.[0]].some((each) => each?.description);
      return [...(isDescribed ? [] : [`${path}.${name}`]), ...undescribedIn(field, `${path}.${name}`)];
    }),
  ];
}

test('every parameter, and every field of a request or of a client message, has a description', () => {
  expect([
    ...operations.flatMap(({ operationId, parameters, requestBody }) => [
      ...parameters.flatMap(({ name, description }: Schema) => (description ? [] : `${operationId}?${name}`)),
      ...undescribedIn(requestBody?.content['application/json'].schema, operationId),
    ]),
    ...messages.flatMap(({ key, payload }) => (key.startsWith('client.') ? undescribedIn(payload, key) : [])),
  ]).toEqual([]);
});

test('every route and message is described in sentences, and every topic has routes', () => {
  const texts = [
    ...operations.map(({ description }) => description),
    ...messages.map(({ summary }) => summary),
  ];
  expect(texts.filter((text) => !/^.{15,}\.$/s.test(text))).toEqual([]);
  expect(new Set(operations.flatMap(({ tags }) => tags))).toEqual(
    new Set(rest.tags.map(({ name }: Schema) => name)),
  );
});

test('every code in the catalogue is given by a route or a message, but for those that come another way', () => {
  const given = [...operations, ...messages]
    .flatMap((each) => [each['x-error-codes'], each['x-common-error-codes']])
    .flat();
  expect(Object.keys(ERROR_CODES).filter((code) => !given.includes(code))).toEqual([
    'NOT_FOUND',
    'ORIGIN_NOT_ALLOWED',
    'WAIT_EXPIRED',
  ]);
});

test('a name that a description quotes is that of a route, a message, a field, a value or a code', () => {
  const [words, names]: [string[], string[]] = [[], Object.keys(routes)];
  JSON.stringify([rest, socket], (key, value) => {
    const isText = typeof value === 'string';
    (isText && (key === 'description' || key === 'summary') ? words : names).push(isText ? value : key);
    return value;
  });
  const quoted = words.flatMap((text) =>
    [...text.matchAll(/`(\w*[a-z][A-Z_]\w*|[A-Z_]{4,})`/g)].map(([, name]) => name!),
  );
  expect(quoted.length).toBeGreaterThan(500);
  // The codes of a reconciliation's differences are defined by their list, each as "`CODE`: meaning".
  const differences = words.find((text) => text.includes('`MISSING_TRANSFER`: '))!;
  names.push(...[...differences.matchAll(/`([A-Z_]+)`: /g)].map(([, code]) => code!));
  // Fields of exported files, a move that only its game checks, and a secret's prefix are in no schema.
  const exported = ['handId', 'staffMute', 'staffActs', 'actsAsStaff', 'casinoRounds', 'sharedHands'];
  expect(new Set(quoted.filter((name) => !names.includes(name)))).toEqual(
    new Set([...exported, 'sitOut', 'whsec_']),
  );
});

test("the socket's introduction explains every close code", () => {
  const explained = [...socket.info.description.matchAll(/^- `(\d{4})`/gm)].map(([, code]) => Number(code));
  expect(explained).toEqual(expect.arrayContaining(Object.values(CloseCode)));
});
