import type {
  Catalogue,
  Documents,
  Message,
  NamedSchemas,
  Operation,
  Refusable,
  Schema,
} from './documents.js';
import { outlineOf } from './schema-outline.js';

type Subject =
  | { kind: 'guide'; text: string }
  | { kind: 'route' | 'webhook'; operation: Operation }
  | { kind: 'client' | 'server'; message: Message }
  | { kind: 'error' };

/** One thing that the page explains. Its id is its anchor. */
export type Entry = Subject & {
  readonly id: string;
  /** A method, a direction or a status. */
  readonly badge: string;
  readonly name: string;
  readonly summary: string;
  /** What a search looks through, in lower case. */
  readonly words: string;
  readonly refusals: Refusable;
};

export interface Section {
  readonly id: string;
  readonly part: 'REST' | 'Socket' | 'More';
  readonly title: string;
  readonly description: string;
  readonly entries: readonly Entry[];
}

export interface Reference {
  readonly restUrl: string;
  readonly socketUrl: string;
  readonly sections: readonly Section[];
  readonly entries: ReadonlyMap<string, Entry>;
  readonly schemas: NamedSchemas;
  readonly catalogue: Catalogue;
}

function slugOf(title: string): string {
  return title.toLowerCase().replace(/[^a-z\d]+/g, '-');
}

function entryOf(
  subject: Subject,
  key: string,
  shown: [string, string, string],
  more: string[] = [],
  refusals: Refusable = {},
): Entry {
  const [badge, name, summary] = shown;
  const words = [key, ...shown, ...more, ...(refusals['x-error-codes'] ?? [])].join(' ').toLowerCase();
  return { ...subject, id: `${subject.kind}-${key}`, badge, name, summary, words, refusals };
}

/** An introduction, cut at its headings. */
function guidesOf(part: string, markdown: string): Entry[] {
  return `\n${markdown}`.split(/\n## /).map((piece) => {
    const [heading = '', ...lines] = piece.split('\n');
    const text = lines.join('\n');
    return entryOf(
      { kind: 'guide', text },
      slugOf(`${part} ${heading || 'overview'}`),
      ['', heading, ''],
      [text],
    );
  });
}

function fieldNamesOf(schema: Schema | undefined, schemas: NamedSchemas): string[] {
  return schema ? outlineOf(schema, schemas).fields.map(({ name }) => name) : [];
}

function operationEntry(
  kind: 'route' | 'webhook',
  method: string,
  name: string,
  operation: Operation,
  schemas: NamedSchemas,
): Entry {
  const { operationId, summary, description, parameters, requestBody } = operation;
  const fields = [
    ...parameters.flatMap((each) => (each.in === 'header' ? [] : each.name)),
    ...fieldNamesOf(requestBody?.content?.['application/json']?.schema, schemas),
  ];
  const key = kind === 'route' ? operationId : name;
  return entryOf(
    { kind, operation },
    key,
    [method.toUpperCase(), name, summary],
    [description, ...fields],
    operation,
  );
}

function sectionOf(part: Section['part'], title: string, description: string, entries: Entry[]): Section {
  return { id: slugOf(title), part, title, description, entries };
}

function restSections({ rest }: Documents, schemas: NamedSchemas): Section[] {
  const routes = Object.entries(rest.paths).flatMap(([path, byMethod]) =>
    Object.entries(byMethod).map(([method, operation]) => ({
      tags: operation.tags,
      entry: operationEntry('route', method, path.replace('/api/v1', ''), operation, schemas),
    })),
  );
  const topics = rest.tags.map(({ name, description }) =>
    sectionOf(
      'REST',
      name,
      description,
      routes.flatMap(({ tags, entry }) => (tags?.includes(name) ? entry : [])),
    ),
  );
  return [sectionOf('REST', 'Getting started', '', guidesOf('rest', rest.info.description)), ...topics];
}

function socketSections({ socket }: Documents, schemas: NamedSchemas): Section[] {
  const from = (kind: 'client' | 'server', badge: string): Entry[] =>
    Object.entries(socket.channels.socket.messages)
      .filter(([key]) => key.startsWith(`${kind}.`))
      .map(([, message]) => {
        const { name, summary, payload } = message;
        return entryOf(
          { kind, message },
          name,
          [badge, name, summary],
          fieldNamesOf(payload, schemas),
          message,
        );
      });
  return [
    sectionOf('Socket', 'Using the socket', '', guidesOf('socket', socket.info.description)),
    sectionOf(
      'Socket',
      'What a client sends',
      'Each is answered by one `ack` or one `error`.',
      from('client', 'SEND'),
    ),
    sectionOf('Socket', 'What the room sends', '', from('server', 'RECEIVE')),
  ];
}

function otherSections({ rest }: Documents, schemas: NamedSchemas): Section[] {
  const webhooks = Object.entries(rest.webhooks ?? {}).map(([type, { post }]) =>
    operationEntry('webhook', 'post', type, post, schemas),
  );
  const codes = Object.entries(rest['x-error-codes']).map(([code, { status, description }]) =>
    entryOf({ kind: 'error' }, code, [String(status), code, description]),
  );
  return [
    sectionOf(
      'More',
      'Webhooks',
      'What the room sends to your server. Add an address with `createWebhook`.',
      webhooks,
    ),
    sectionOf(
      'More',
      'Error codes',
      'Each with its HTTP status. On the socket an `error` has the code alone.',
      codes,
    ),
  ];
}

export function referenceOf(documents: Documents): Reference {
  const { rest, socket } = documents;
  const schemas = { ...socket.components.schemas, ...rest.components.schemas };
  const sections = [restSections, socketSections, otherSections].flatMap((make) => make(documents, schemas));
  const { protocol, host } = socket.servers.room;
  return {
    restUrl: `${rest.servers[0]?.url ?? ''}/api/v1`,
    socketUrl: `${protocol}://${host}${socket.channels.socket.address}`,
    sections,
    entries: new Map(sections.flatMap(({ entries }) => entries.map((entry) => [entry.id, entry]))),
    schemas,
    catalogue: rest['x-error-codes'],
  };
}

/** Keeps the entries that have every word of the search, and the sections that are left with any. */
export function matching(sections: readonly Section[], search: string): Section[] {
  const wanted = search.toLowerCase().replace('/api/v1', '').split(/\s+/);
  return sections
    .map((section) => ({
      ...section,
      entries: section.entries.filter(({ words }) => wanted.every((word) => words.includes(word))),
    }))
    .filter(({ entries }) => entries.length > 0);
}

/** The entry that a name in code type stands for. One plain word, such as `table`, could as well be a field. */
export function entryNamed({ entries }: Reference, name: string): Entry | undefined {
  if (!/[A-Z_]/.test(name)) return undefined;
  return ['error', 'route', 'client', 'server'].map((kind) => entries.get(`${kind}-${name}`)).find(Boolean);
}
