import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../support/root.js';
import { FREE_CHIPS, type Room } from '../fixtures/room.js';

/** It names no address, so the client must have taken the room's from `servers`. */
const PROGRAM = `
import { Api, ErrorCode, GameType, type HttpResponse, type Problem } from './Api.js';

const room = new Api<string>({ securityWorker: (token) => ({ headers: { Authorization: \`Bearer \${token}\` } }) });
const { data: session } = await room.api.register({ name: 'Generated', password: 'a long password' });
room.setSecurityData(session.token);

const table = { name: 'Generated', gameType: GameType.OMAHA, smallBlind: 5, bigBlind: 10 };
const once = { headers: { 'Idempotency-Key': crypto.randomUUID() } };
const { id } = (await room.api.openTable(table, once)).data;
const again = await room.api.openTable(table, once);
const bigBlind: number = (await room.api.table(id)).data.settings.bigBlind;
const hosted: string[] = (await room.api.lobby({ mine: true, limit: 5 })).data.items.map((each) => each.id);
const available: number = (await room.api.wallet()).data.available;
const file = await room.api.exportHands({ format: 'json' }, { format: 'blob' });

const refusal = await room.api
  .openTable({ ...table, smallBlind: 20 })
  .then(() => undefined, ({ error }: HttpResponse<unknown, Problem>) => error);

// @ts-expect-error The types must hold a caller to the schemas.
void (() => room.api.openTable({ name: 'No stakes', gameType: GameType.OMAHA }));

await room.api.closeTable(id);
console.log(JSON.stringify({
  name: session.player.name,
  isReplayed: again.data.id === id && again.headers.get('Idempotent-Replayed'),
  isListed: hosted.every((each) => each === id),
  bigBlind,
  available,
  hands: JSON.parse(await file.data.text()) as unknown,
  refusal: refusal?.code === ErrorCode.INVALID_SETTINGS && refusal.field,
}));
`;

export function reference(room: Room): void {
  const documentAt = async (name: string, headers = {}) =>
    JSON.parse(await (await fetch(`${room.platform.url}/api/v1/${name}.json`, { headers })).text());

  test('both documents name the address by which the room was reached, behind a proxy too', async () => {
    const proxied = { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'poker.example' };
    expect((await documentAt('openapi')).servers).toMatchObject([{ url: room.platform.url }]);
    expect((await documentAt('openapi', proxied)).servers).toMatchObject([{ url: 'https://poker.example' }]);
    expect((await documentAt('asyncapi')).servers.room).toMatchObject({
      protocol: 'ws',
      host: new URL(room.platform.url).host,
    });
    expect((await documentAt('asyncapi', proxied)).servers.room).toMatchObject({
      protocol: 'wss',
      host: 'poker.example',
    });
  });

  test("a stock generator's client passes a strict type check, and signs up, opens a table and reads a refusal", async () => {
    const cwd = mkdtempSync(join(tmpdir(), 'generated-client-'));
    const run = (program: string, args: string) =>
      promisify(execFile)(program, args.split(' '), { cwd }).catch(({ stdout, stderr }) => {
        throw new Error(`${stdout}${stderr}`);
      });
    try {
      writeFileSync(join(cwd, 'openapi.json'), JSON.stringify(await documentAt('openapi')));
      await run(
        join(ROOT, 'node_modules/.bin/swagger-typescript-api'),
        'generate --path openapi.json --output .',
      );
      // The generator exempts its own file from checking.
      const client = readFileSync(join(cwd, 'Api.ts'), 'utf8').replace('// @ts-nocheck', '');
      writeFileSync(join(cwd, 'Api.ts'), client);
      writeFileSync(join(cwd, 'program.ts'), PROGRAM);
      writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
      await run(
        join(ROOT, 'node_modules/.bin/tsc'),
        '--strict --skipLibCheck --module nodenext --target es2022 program.ts',
      );

      expect(JSON.parse((await run(process.execPath, 'program.js')).stdout)).toEqual({
        ...{ name: 'Generated', isReplayed: 'true', isListed: true, bigBlind: 10 },
        ...{ available: FREE_CHIPS, hands: [], refusal: 'smallBlind' },
      });
    } finally {
      rmSync(cwd, { recursive: true });
    }
  });

  test('sending every default that the reference states makes the same table and tournament as sending none', async () => {
    const { NewTable, NewTournament } = (await documentAt('openapi')).components.schemas;
    const defaultsOf = ({ properties }: { properties: Record<string, { default?: unknown }> }) =>
      Object.fromEntries(
        Object.entries(properties).flatMap(([name, field]) =>
          'default' in field ? [[name, field.default]] : [],
        ),
      );
    const { api } = await room.staff('director');
    const player = await room.guest();

    const tableWith = async (given: object) => {
      const { id } = await player.api.openTable({
        name: 'Plain',
        gameType: 'MIXED_GAME',
        smallBlind: 5,
        bigBlind: 10,
        ...given,
      });
      const { settings, stakes, mixedGame } = await player.api.table({ id });
      await player.api.closeTable({ id });
      return { settings, stakes, mixedGame };
    };
    expect(Object.keys(defaultsOf(NewTable)).length).toBeGreaterThan(12);
    expect(await tableWith(defaultsOf(NewTable))).toEqual(await tableWith({}));

    const tournamentWith = async (given: object) => {
      const view = await api.createTournament({ name: 'Plain', mode: 'online', ...given });
      await api.cancelTournament({ id: view.id });
      return { ...view, id: '', createdAt: 0 };
    };
    expect(Object.keys(defaultsOf(NewTournament)).length).toBeGreaterThan(5);
    expect(await tournamentWith(defaultsOf(NewTournament))).toEqual(await tournamentWith({}));
  });
}
