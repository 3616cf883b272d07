import type { Naming } from './breaks.js';
import { type Catalogue, objectOf, type Shape } from './shape.js';

type Content = Record<string, { schema: Shape }>;

interface Operation {
  operationId: string;
  security: { bearer: string[] }[];
  parameters: { name: string; in: string; required?: boolean; schema: Shape }[];
  requestBody?: { required: boolean; content: Content };
  responses: Record<string, { content: Content }>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Shape> };
}

export interface AsyncApi {
  channels: Record<string, { address: string; messages: Record<string, { name: string; payload: Shape }> }>;
  operations: Record<string, { action: 'send' | 'receive'; messages: { $ref: string }[] }>;
  components: { schemas: Record<string, Shape> };
}

const STAFF = ['floor', 'director', 'finance', 'admin'];

/** Who may call a route is something that its caller sends, so it may only widen. */
function callersOf({ security }: Operation): string[] {
  const role = security[0]?.bearer[0];
  if (role === undefined) return ['anyone', 'player', ...STAFF];
  return role === 'player' ? [role, ...STAFF] : [role, 'admin'];
}

function requestOf(operation: Operation): Shape {
  const { parameters, requestBody } = operation;
  return objectOf([
    ['caller', objectOf(callersOf(operation).map((role) => [`as ${role}`, {}, false])), true],
    ...parameters.map((each): [string, Shape, boolean] => [
      `${each.in}.${each.name}`,
      each.schema,
      !!each.required,
    ]),
    ...Object.entries(requestBody?.content ?? {}).map(([media, { schema }]): [string, Shape, boolean] => [
      media === 'application/json' ? 'body' : media,
      schema,
      requestBody!.required,
    ]),
  ]);
}

/** An API document is itself a user doc, so all of it is shown. */
export const ROUTE_NAMING: Naming = {
  ofEntry: (key) => key.split(' ', 2).join(' '),
  ofField: (key) =>
    /^(caller|body)$|^as |\//.test(key) ? undefined : key.replace(/^(path|query|header)\./, ''),
  isShown: () => true,
};

export const MESSAGE_NAMING: Naming = {
  ofEntry: (key) => key.split(' ').at(-1)!,
  ofField: (key) => key,
  isShown: () => true,
};

export function routesIn({ paths, components }: OpenApi): Catalogue {
  const entries: Catalogue['entries'] = {};
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      const route = `${method.toUpperCase()} ${path}`;
      entries[`${route} request`] = { use: 'sent', shape: requestOf(operation) };
      // Generated clients name their methods by it.
      entries[`${route} as ${operation.operationId}`] = { use: 'named', shape: {} };
      for (const [status, { content }] of Object.entries(operation.responses))
        for (const [media, { schema }] of Object.entries(content))
          entries[`${route} ${status} ${media}`] = { use: 'received', shape: schema };
    }
  }
  return { entries, definitions: components.schemas };
}

export function messagesIn({ channels, operations, components }: AsyncApi): Catalogue {
  const entries: Catalogue['entries'] = {};
  for (const { action, messages } of Object.values(operations)) {
    for (const { $ref } of messages) {
      const [, , channelName, , key] = $ref.split('/');
      const channel = channels[channelName!]!;
      const { name, payload } = channel.messages[key!]!;
      // The document speaks from the gateway's side.
      const [from, use] =
        action === 'receive' ? (['client', 'sent'] as const) : (['server', 'received'] as const);
      entries[`${channel.address} ${from} ${name}`] = { use, shape: payload };
    }
  }
  return { entries, definitions: components.schemas };
}
