import { CasinoChoices, CasinoMove, ClientMessage, routes, ServerMessage } from '@cardroom/contracts/api';
import { asyncApiDocument } from './asyncapi.js';
import { openApiDocument } from './openapi.js';

const asJson = (document: object) => JSON.parse(JSON.stringify(document));

test.each([
  ['OpenAPI', openApiDocument],
  ['AsyncAPI', asyncApiDocument],
])('every reference in the %s document leads somewhere', (_, make) => {
  const document = asJson(make());
  const references = [...JSON.stringify(document).matchAll(/"\$ref":"#\/([^"]+)"/g)].map(([, path]) => path!);
  expect(references.length).toBeGreaterThan(50);
  expect(references.filter((path) => !path.split('/').reduce((node, key) => node?.[key], document))).toEqual(
    [],
  );
});

test('OpenAPI has every route, with the limits that validate it', () => {
  const { paths, components } = asJson(openApiDocument());
  expect(Object.values<object>(paths).flatMap(Object.keys)).toHaveLength(Object.keys(routes).length);
  expect(components.schemas.NewTable.required.toSorted()).toEqual([
    'bigBlind',
    'gameType',
    'name',
    'smallBlind',
  ]);
  expect(components.schemas.NewTable.properties.actionSeconds.maximum).toBe(300);
  expect(paths['/api/v1/tables/{id}'].get.parameters).toMatchObject([
    { name: 'id', in: 'path', required: true },
    { name: 'invite', in: 'query', required: false },
  ]);
});

test('OpenAPI closes every object of every request body, but the two that a casino game checks', () => {
  const { paths, components } = asJson(openApiDocument());
  const objectsIn = (node: Record<string, unknown>): Record<string, unknown>[] => {
    if (typeof node !== 'object' || node === null) return [];
    if (typeof node.$ref === 'string') return objectsIn(components.schemas[node.$ref.split('/').pop()!]);
    return [
      ...(node.properties ? [node] : []),
      ...(Object.values(node) as (typeof node)[]).flatMap(objectsIn),
    ];
  };
  const operations = Object.values<object>(paths).flatMap(Object.values);
  const objects = operations.flatMap(({ requestBody }) => objectsIn(requestBody));
  expect(objects.length).toBeGreaterThan(40);
  expect(objects.filter(({ additionalProperties }) => additionalProperties !== false)).toMatchObject([
    { description: CasinoChoices.description },
    { description: CasinoMove.description },
  ]);
});

test('AsyncAPI has every message in both directions', () => {
  const { channels } = asJson(asyncApiDocument());
  expect(Object.keys(channels.socket.messages)).toHaveLength(
    ClientMessage.options.length + ServerMessage.options.length,
  );
});

test('settings are strict in a request, and in an answer are whole and may gain fields', () => {
  const { paths, components } = asJson(openApiDocument());
  const asked = paths['/api/v1/admin/roulette/tables'].post.requestBody.content['application/json'].schema;
  expect(asked.additionalProperties).toBe(false);
  for (const { schemas } of [components, asJson(asyncApiDocument()).components]) {
    const { required, properties, additionalProperties } = schemas.RouletteView.properties.settings;
    expect([required, additionalProperties]).toEqual([Object.keys(properties), undefined]);
  }
});

test('the documents give the limits in the units that people use', () => {
  const { info, paths } = asJson(openApiDocument());
  expect(info.description).toContain('A body may have 64 kB');
  expect(info.description).toContain('- "Too many requests": 1,000 in 5 s.');
  expect(info.description).toContain('- "Too many failed sign-ins": 10 in 10 min.');
  expect(info.description).toContain('- "Too many top-ups": 20 in 1 h.');
  expect(paths['/api/v1/admin/room/logo'].put.description).toContain('The body may have 1 MB.');
  expect(asJson(asyncApiDocument()).info.description).toContain('A message may have 16 kB');
});
