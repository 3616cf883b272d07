import { seededRandom } from '@cardroom/client';
import { type Route, routes, ServerMessage } from '@cardroom/contracts/api';
import { until } from '../../support/index.js';
import { eventually } from '../fixtures/eventually.js';
import { RawSocket } from '../fixtures/raw-socket.js';
import { restoringSettings } from '../members/room-changes.js';
import { ODD_DOCUMENTS } from './odd-values.js';
import { inLanes, inputOf, MESSAGES, ROUTES } from './requests.js';
import { pick, Sample } from './samples.js';
import { setScene } from './scene.js';
import { type Answer, type Sent, type Target, tokenOf } from './target.js';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
/** Cases for each route. Each message type gets twice as many. */
const SIZE = Number(process.env.FUZZ_SIZE ?? 10);
const TIMEOUT_MS = 120_000 + SIZE * 10_000;

/** These would leave the other cases nothing to work on, so they come after them. */
const ENDINGS =
  /^(close(?!d)|cancel|remove|delete|erase|withdrawEntrant|leave|unregister|linkExternal|unlinkExternal|break|takeBreak|changeLimits|ban|disable|changeRoom|rebuild)/;

function inOrder<Entry extends [string, unknown]>(entries: Entry[], times: number): Entry[][] {
  return [false, true].map((isEnding) =>
    Array.from({ length: times }, () => entries.filter(([name]) => ENDINGS.test(name) === isEnding)).flat(),
  );
}

function shown(sent: unknown): string {
  return JSON.stringify(sent)
    .replace(/(.{1,9}?)\1{20,}/gu, '$1…')
    .slice(0, 400);
}

/** How Zod's own messages begin. They speak of types, and are not for a person. */
const ZOD_WORDS = /Too (small|big):|Invalid (input|option|string|key|value|number|ISO)|Unrecognized key/;

function faultIn(route: Route, { status, code, text, retryAfter }: Answer): string | undefined {
  if (status >= 400 && code === undefined) return `${status} without a code`;
  if (code === 'OVERLOADED' || status === 429) return retryAfter ? undefined : `${code} without a retry hint`;
  if (status >= 400 && ZOD_WORDS.test(text)) return `is refused in Zod's words: ${text}`;
  if (status >= 500) return `${status} ${code}`;
  if (status >= 400 || route.answer === 'download') return undefined;
  return route.answer.safeParse(JSON.parse(text)).error?.issues.map(shown)[0];
}

export function fuzzing(room: Target): void {
  restoringSettings(room);
  let pids: Record<string, number>;
  let earlierErrors: Set<string>;
  const errorLines = () =>
    room.platform.output().match(/^.*("level":"(error|fatal)"|\b(ERROR|FATAL)\b).*$/gm) ?? [];
  beforeAll(async () => {
    pids = await room.pids();
    earlierErrors = new Set(errorLines());
  });

  test(
    `every message gets one coded answer, whatever is in it (seed ${SEED})`,
    async () => {
      const random = seededRandom(SEED);
      const scene = await setScene(room);
      const faults = new Map<string, string>();
      const understood = new Set<string>();
      const tokens = scene.game.players.map(tokenOf);
      const sockets: RawSocket[] = [];
      const ask = async (player: number, message: object | string) => {
        const socket = (sockets[player] ??= await room.socket(tokens[player]!));
        const answer = await until(async () => {
          const heard = await socket.ask(message);
          return !('code' in heard && heard.code === 'RATE_LIMITED' && !/chat/.test(heard.message)) && heard;
        });
        const stray = socket.messages.splice(0).find((each) => !ServerMessage.safeParse(each).success);
        if (stray) faults.set(`${stray.type} breaks the contract`, shown(stray));
        return answer;
      };

      const signedIn = MESSAGES.filter(([type]) => type !== 'auth');
      for (const [index, [type, schema]] of inOrder(signedIn, 2 * SIZE)
        .flat()
        .entries()) {
        const known = (field: string) => (field === 'id' ? [index] : scene.known(type, field));
        const message = new Sample(schema, known, random).spoil(scene.ids).value as object;
        const answer = await ask(random(2), message);
        const code = 'code' in answer ? answer.code : 'ack';
        if (code === 'UNAVAILABLE') faults.set(`${type} ${code}`, shown(message));
        if ('code' in answer && ZOD_WORDS.test(answer.message))
          faults.set(`${type} ${answer.message}`, shown(message));
        if (code !== 'INVALID_INPUT') understood.add(type);
      }
      for (const frame of ODD_DOCUMENTS)
        expect(await ask(0, frame)).toMatchObject({ code: expect.stringMatching(/^INVALID_(JSON|INPUT)$/) });
      for (const socket of sockets) socket.close();

      expect(Object.fromEntries(faults)).toEqual({});
      expect(signedIn.map(([type]) => type).filter((type) => !understood.has(type))).toEqual([]);
    },
    TIMEOUT_MS,
  );

  test('no odd token signs a socket in', async () => {
    const random = seededRandom(SEED);
    const [, auth] = MESSAGES.find(([type]) => type === 'auth')!;
    for (let count = 0; count < SIZE; count++) {
      const socket = await RawSocket.open(room.platform.url);
      expect(
        await socket.ask(new Sample(auth, () => [], random).spoil(['an-id']).value as object),
      ).toMatchObject({
        code: expect.stringMatching(/^INVALID_(TOKEN|INPUT)$/),
      });
      socket.close();
    }
  });

  test(
    `every request gets its answer or a coded refusal, whatever is in it (seed ${SEED})`,
    async () => {
      const random = seededRandom(SEED);
      const scene = await setScene(room);
      const [owner, admin] = [tokenOf(scene.owner), await room.tokenFor('admin')];
      const faults = new Map<string, string>();
      const understood = new Set<string>();

      const caseFor = (route: Route, isSpoiled: boolean): Sent => {
        const known = (field: string) => scene.known(route.path, field);
        if (!isSpoiled) return new Sample(inputOf(route), known).value as Sent;
        const sent = new Sample(inputOf(route), known, random).spoil(scene.ids).value as Sent;
        return route.body && random(8) === 0 ? { ...sent, body: pick(random, ODD_DOCUMENTS) } : sent;
      };
      const withInput = ROUTES.filter(([, { params, query, body }]) => params ?? query ?? body);
      const [spoiled, sound] = [inOrder(withInput, SIZE), inOrder(ROUTES, 1)];
      for (const stage of [0, 1]) {
        // Made before any is sent, so that the seed alone decides them.
        const cases = [
          ...sound[stage]!.map(([name, route]) => ({ name, route, sent: caseFor(route, false) })),
          ...spoiled[stage]!.map(([name, route]) => ({ name, route, sent: caseFor(route, true) })),
        ];
        await inLanes(cases, async ({ name, route, sent }) => {
          // A token sent to the sign-out would be ended.
          const token = route.access === 'anyone' ? undefined : route.access === 'player' ? owner : admin;
          const ask = () => room.ask(route, token, sent);
          const answer = await until(
            async () => {
              const heard = await ask();
              return !heard.detail?.startsWith('Too many requests') && heard;
            },
            { intervalMs: 250, what: `${name} ${shown(sent)}` },
          );
          // An empty parameter makes it another route's path.
          const isThisRoute = Object.values(sent.params ?? {}).every(
            (value) => value !== '' && value !== undefined && value !== null,
          );
          const fault = isThisRoute || answer.status >= 400 ? faultIn(route, answer) : undefined;
          if (fault) faults.set(`${name} ${fault}`, shown(sent));
          if (answer.status !== 400 || answer.code === 'INVALID_CODE') understood.add(name);
        });
      }

      expect(Object.fromEntries(faults)).toEqual({});
      expect(Object.keys(routes).filter((name) => !understood.has(name))).toEqual([]);
    },
    TIMEOUT_MS,
  );

  // Nothing has crashed or logged an error, and the books balance.
  afterAll(async () => {
    const admin = await room.clientFor('admin');
    const parked = await admin.api.parkedCommits().finally(() => admin.close());
    const errors = errorLines().filter((line) => !earlierErrors.has(line));
    expect([...new Set(errors.map((line) => line.replace(/\d+/g, '0').slice(0, 330)))]).toEqual([]);
    expect(await room.pids()).toEqual(pids);
    expect(parked.items).toEqual([]);
    await eventually(() => room.expectBalancedBooks(), 1000);
  });
}
