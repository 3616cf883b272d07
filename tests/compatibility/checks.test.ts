// The checks themselves: each must refuse real breaks, and let additions through.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { type Kysely, sql } from 'kysely';
import { type Break, breaksBetween, type Naming } from './interfaces/breaks.js';
import { commandsIn } from './interfaces/commands.js';
import { type AsyncApi, messagesIn, type OpenApi, routesIn } from './interfaces/documents.js';
import { exportedTypes } from './interfaces/exported-types.js';
import { digestsOf, migrationBreaks } from './interfaces/migrations.js';
import { imageOf, PROTO, protoBreaks } from './interfaces/proto.js';
import type { Catalogue } from './interfaces/shape.js';
import { codesIn } from './interfaces/source-names.js';
import { Release, RELEASES } from './releases.js';

const first = new Release(join(RELEASES, '0.1.0'));
const folder = mkdtempSync(join(tmpdir(), 'cardroom-checks-'));
afterAll(() => rmSync(folder, { recursive: true }));

const ALL_SHOWN: Naming = { ofEntry: (key) => key, ofField: (key) => key, isShown: () => true };

/** Without a break, the change must pass. */
function expectBreak(breaks: (Break | string)[], expected?: string): void {
  expect(breaks.map((each) => (typeof each === 'string' ? each : each.text))).toEqual(
    expected ? expect.arrayContaining([expect.stringContaining(expected)]) : [],
  );
}

describe('the documents', () => {
  /** A path with spaces between its steps, its new value or a function of the old one, and the break. No value deletes it. */
  type Change = [path: string, value: unknown, expected?: string];

  const plus = (item: unknown) => (items: unknown[]) => [...items, item];
  const minus = (item: unknown) => (items: unknown[]) => items.filter((each) => each !== item);

  function changed<Document>(name: string, path: string, value: unknown): Document {
    const document = first.read<Document>(name);
    const steps = path.replace(/^#/, 'components schemas ').split(' ');
    const last = steps.pop()!;
    const parent = steps.reduce(
      (node, step) => node[step] as typeof node,
      document as Record<string, unknown>,
    );
    parent[last] = typeof value === 'function' ? value(parent[last]) : value;
    return JSON.parse(JSON.stringify(document));
  }

  const LOBBY = 'paths /api/v1/tables get';
  test.each<Change>([
    ['paths /api/v1/wallet', undefined, 'GET /api/v1/wallet request: is gone'],
    [`${LOBBY} operationId`, 'tables', 'as lobby: is gone'],
    [`${LOBBY} responses 200`, undefined, '200 application/json: is gone'],
    [`${LOBBY} security`, [{ bearer: ['admin'] }], 'caller.as player: is gone'],
    [
      `${LOBBY} parameters`,
      plus({ in: 'query', name: 'room', required: true, schema: {} }),
      'query.room: is now required',
    ],
    [`${LOBBY} parameters 1 schema default`, 10, 'limit: no longer defaults to 25'],
    ['#NewTable required', plus('ante'), 'body.ante: is now required'],
    ['#NewTable properties ante', undefined, 'body.ante: is gone'],
    ['#NewTable properties actionSeconds maximum', 60, 'has a lower maximum'],
    ['#NewTable properties actionSeconds type', 'integer', 'no longer takes a fraction'],
    ['#NewTable properties name pattern', '^\\w+$', 'has another pattern'],
    ['#GameType enum', minus('OMAHA'), 'gameType: can no longer be "OMAHA"'],
    ['#Wallet properties held', undefined, '.held: is gone'],
    ['#Wallet required', minus('held'), '.held: may now be absent'],
    ['#Wallet properties held type', 'string', '.held: may now be string'],
    ['#Wallet properties held type', ['integer', 'null'], '.held: may now be null'],
    ['#Wallet properties held type', 'number', '.held: may now be a fraction'],
    ['#DealtCard properties faceUp', undefined, '.seats[].cards[].faceUp: is gone'],
    ['paths /api/v1/new', { get: { operationId: 'new', security: [], parameters: [], responses: {} } }],
    [`${LOBBY} security`, []],
    [`${LOBBY} parameters`, plus({ in: 'query', name: 'room', required: false, schema: {} })],
    ['#NewTable required', minus('name')],
    ['#NewTable additionalProperties', false],
    ['#NewTable properties straddle', { type: 'boolean' }],
    ['#NewTable properties actionSeconds maximum', 600],
    ['#GameType enum', plus('RAZZ')],
    ['#Wallet properties bonus', { type: 'integer' }],
    ['#Problem required', plus('field')],
  ])('OpenAPI %#: %s', (...[path, value, expected]) => {
    const present = changed<OpenApi>('openapi', path, value);
    expectBreak(breaksBetween(routesIn(first.read('openapi')), routesIn(present), ALL_SHOWN), expected);
  });

  const without = (name: string) => (messages: { $ref: string }[]) =>
    messages.filter(({ $ref }) => !$ref.endsWith(name));
  const MESSAGES = 'channels socket messages';
  test.each<Change>([
    ['channels socket address', '/socket', '/ws client auth: is gone'],
    ['operations receiveFromClient messages', without('.rebuy'), 'client rebuy: is gone'],
    ['operations sendToClient messages', without('.hole_cards'), 'server hole_cards: is gone'],
    [`${MESSAGES} client.action payload required`, plus('seed'), 'action.seed: is now required'],
    [`${MESSAGES} client.action payload properties action enum`, minus('check'), 'no longer be "check"'],
    [`${MESSAGES} server.error payload required`, minus('code'), 'error.code: may now be absent'],
    ['#Street enum', minus('river'), 'street: can no longer be "river"'],
    [`${MESSAGES} client.action payload required`, minus('turn')],
    [`${MESSAGES} server.error payload required`, plus('field')],
    [`${MESSAGES} server.chat payload properties colour`, { type: 'string' }],
    ['#Street enum', plus('draw')],
  ])('AsyncAPI %#: %s', (...[path, value, expected]) => {
    const present = changed<AsyncApi>('asyncapi', path, value);
    expectBreak(breaksBetween(messagesIn(first.read('asyncapi')), messagesIn(present), ALL_SHOWN), expected);
  });
});

describe('exported types', () => {
  const RELEASED = `
    export interface Options { url: string; retries?: number; mode?: 'fast' | 'safe' }
    export interface View { pot: number; board: string[]; next: View | null }
    export type Push = { type: 'chat'; text: string } | { type: 'deal'; view: View };
    export interface Store { load(): string }
    export declare class Client {
      private socket;
      /** @internal */
      flush(): void;
      constructor(options: Options, store?: Store);
      view(id: string): Promise<View>;
      on(listener: (push: Push) => void): void;
    }
    export declare function reduce(view: View): View;`;

  const CASES: [from: string, to: string, expected?: string][] = [
    ['export declare function', 'declare function', 'reduce: is gone'],
    ['export interface Store', 'interface Store', 'type Store: is gone'],
    ['export declare class', 'export type { Client }; declare class', ' Client: is gone'],
    ['view(id', 'private view(id', '.view: is gone'],
    ['retries?: number;', '', '(1).retries: is gone'],
    ['retries?', 'retries', '(1).retries: is now required'],
    [" | 'safe'", '', 'mode: can no longer be "safe"'],
    ['id: string', 'id: number', 'view(1): can no longer be string'],
    ['id: string', 'id: string, seat: number', 'view: needs more arguments'],
    ['Promise<View>', 'Promise<View | null>', 'may now be null'],
    ['pot: number', 'pot?: number', 'pot: may now be absent'],
    ['string[]', 'number[]', 'board[]: may now be number'],
    ["{ type: 'chat'; text: string } | ", '', 'can no longer be (chat)'],
    ['; text: string', '', '(chat).text: is gone'],
    ['load(): string', 'load(): string; clear(): void', '(2).clear: is now required'],
    ['export interface Store', 'export declare const LIMIT: 9; export interface Store'],
    ['private socket;', 'private link; close(): void;'],
    ['flush()', 'drain(now: true)'],
    ['url: string', 'url?: string; name?: string'],
    ["'safe'", "'safe' | 'slow'"],
    ['id: string', 'id: string | number, seat?: number'],
    ['pot: number', 'pot: number; rake: number'],
    ['view: View }', "view: View } | { type: 'tip' }"],
    ['push: Push', 'push: Push, at: number'],
    ['load(): string', 'load(): string; clear?(): void'],
  ];

  // One program holds them all, since the compiler takes a second to start.
  let all: Catalogue;
  beforeAll(() => {
    const sources = [RELEASED, ...CASES.map(([from, to]) => RELEASED.replace(from, to))];
    const modules = sources.map((source, at) => {
      writeFileSync(join(folder, `${at}.d.ts`), `${source} export {};`);
      return [at, join(folder, `${at}.d.ts`)];
    });
    all = JSON.parse(
      JSON.stringify(exportedTypes({ modules: Object.fromEntries(modules), handedBack: ['View'] })),
    );
  });

  function moduleAt(at: number): Catalogue {
    const own = Object.entries(all.entries).filter(([name]) => name.startsWith(`${at} `));
    return {
      ...all,
      entries: Object.fromEntries(own.map(([name, entry]) => [name.replace(/^\d+/, ''), entry])),
    };
  }

  test.each(CASES.map(([from, to, expected], at) => ({ from, to, expected, at })))(
    '$from becomes $to',
    ({ from, expected, at }) => {
      expect(RELEASED).toContain(from);
      expectBreak(breaksBetween(moduleAt(0), moduleAt(at + 1), ALL_SHOWN), expected);
    },
  );
});

test('a stored message may gain a field and never lose or change one; a message between services may do either', () => {
  const edited = (name: string, path: string, ...edits: [string, string][]) => {
    cpSync(PROTO, join(folder, name), { recursive: true });
    const file = join(folder, name, 'cardroom', path);
    writeFileSync(
      file,
      edits.reduce((text, edit) => text.replace(...edit), readFileSync(file, 'utf8')),
    );
    return imageOf(join(folder, name));
  };
  const present = imageOf(PROTO);
  const broken = edited(
    'broken',
    'log/v1/log.proto',
    ['string traceparent = 5;', 'string traceparent = 500;'],
    ['fixed32 command_digest', 'uint32 command_digest'],
    ['bytes nonce = 2;', 'reserved 2; reserved "nonce";'],
  );
  const breaks = protoBreaks(present, broken);
  for (const field of ['traceparent', 'command_digest', 'nonce']) expectBreak(breaks, field);
  const grown = edited('grown', 'log/v1/log.proto', [
    'message Commit {',
    'message Note {} message Commit { Note note = 500;',
  ]);
  expect(grown).not.toEqual(present);
  expectBreak(protoBreaks(present, grown));

  const event = edited(
    'event',
    'casino/v1/hedgeem.proto',
    ['message ShownDown {', 'message ShownUp {'],
    [/ ShownDown /, ' ShownUp '],
  );
  expectBreak(protoBreaks(present, event), 'ShownDown');
  const call = edited('call', 'bus/v1/bus.proto', [/message Presence \{[^}]*\}/, '']);
  expect(call).not.toEqual(present);
  expectBreak(protoBreaks(present, call));
});

describe('commands', () => {
  const cards = (...choices: string[]) => new Option('--cards <size>').choices(choices);
  const released = () => new Command('play').argument('[table]').addOption(cards('large', 'small'));
  const catalogue = (command: Command) =>
    JSON.parse(JSON.stringify(commandsIn(new Command('cardroom').addCommand(command))));

  test.each<[string | undefined, Command]>([
    ['cardroom play: is gone', released().name('sit')],
    ['--cards: is gone', new Command('play').argument('[table]')],
    ['can no longer be "small"', new Command('play').argument('[table]').addOption(cards('large'))],
    [
      'argument 1: is now required',
      new Command('play').argument('<table>').addOption(cards('large', 'small')),
    ],
    ['--name: is now required', released().requiredOption('--name <name>')],
    [undefined, released().name('sit').alias('play')],
    [undefined, released().argument('[seat]').option('--watch')],
  ])('%#: %s', (expected, command) => {
    expectBreak(breaksBetween(catalogue(released()), catalogue(command), ALL_SHOWN), expected);
  });
});

test('a code counts where it is given, and not where it is only looked for', () => {
  const source = `refuse(\n'TOO_LATE', ''); new Refusal('BARRED'); { code: 'NO_HAND' }; select 'LEDGER_GAP' as code;
    if (code === 'RENAMED') return 'OMAHA';`;
  expect(codesIn(source)).toEqual(['BARRED', 'LEDGER_GAP', 'NO_HAND', 'TOO_LATE']);
});

test.each<[string | undefined, Record<string, string>]>([
  ['002-seats: was edited', { '002-seats': 'create table seats (id bigint)' }],
  ['002-seats: is gone', { '002-chairs': 'create table seats (id text)' }],
  ['001-early: comes before', { '001-early': 'select 1', '002-seats': 'create table seats (id text)' }],
  [
    undefined,
    { '002-seats': '\n-- Who sits where.\ncreate table\n  seats (id text)', '003-later': 'select 1' },
  ],
])('migrations: %s', async (expected, present) => {
  const digests = (texts: Record<string, string>) => {
    const migrations = Object.entries(texts).map(([name, text]) => [
      name,
      { up: (db: Kysely<unknown>) => sql.raw(text).execute(db) },
    ]);
    return digestsOf([{ name: 'room', migrations: Object.fromEntries(migrations) }]);
  };
  const released = await digests({ '002-seats': 'create table seats (id text)' });
  expectBreak(migrationBreaks(released, await digests(present)), expected);
});
