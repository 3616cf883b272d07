import { type Route, routes } from '@cardroom/contracts/api';
import { RawSocket } from '../fixtures/raw-socket.js';
import { OUTSIDERS_ANSWERS, ROUTE_CLASSES } from './classes.js';
import { trespassesByLink } from './link-holders.js';
import { inLanes, inputOf, MESSAGES, ROUTES } from './requests.js';
import { Sample } from './samples.js';
import { type Scene, setScene } from './scene.js';
import { type Caller, CALLERS, HARMLESS, type Sent, type Target, tokenOf } from './target.js';

const ADMITTED: Record<string, readonly (Caller | 'nobody')[]> = {
  anyone: ['nobody', ...CALLERS],
  bot: ['bot'],
  site: ['admin'],
  floor: ['floor', 'admin'],
  director: ['director', 'admin'],
  finance: ['finance', 'admin'],
  admin: ['admin'],
};

const REFUSED = {
  invited: /^403 INVITATION_REQUIRED$/,
  host: /^403 (FORBIDDEN|NO_BOTS)$/,
  hostOrFloor: /^403 FORBIDDEN$/,
  dealtIn: /^404 HAND_NOT_FOUND$/,
  gambler: /^404 \w*NOT_FOUND$/,
};

const routeNamed = (name: string): Route => routes[name as keyof typeof routes];

/** A sound request about the owner's things, without an invitation to them. */
function trespass(scene: Scene, route: Route): Sent {
  const known = (field: string) => (field === 'invite' ? ['a guess'] : scene.known(route.path, field));
  return new Sample(inputOf(route), known).value as Sent;
}

export function access(room: Target): void {
  test("each route and message admits only its own roles, and nobody reaches another player's things", async () => {
    const scene = await setScene(room);
    const before = await scene.belongings();
    const faults = [
      ...(await wrongAdmissions(room, scene)),
      ...(await trespassesByRest(room, scene)),
      ...(await trespassesBySocket(room, scene)),
      ...(await trespassesByLink(room, scene)),
    ];
    expect(faults).toEqual([]);
    expect(await scene.belongings()).toEqual(before);
  }, 300_000);
}

async function wrongAdmissions(room: Target, scene: Scene): Promise<string[]> {
  const faults: string[] = [];
  for (const caller of ['nobody', ...CALLERS] as const) {
    const token = caller === 'nobody' ? undefined : await room.tokenFor(caller);
    await inLanes(ROUTES, async ([name, route]) => {
      const [kind = ''] = Object.entries(ROUTE_CLASSES).find(([, names]) => names.includes(name)) ?? [];
      const isAdmitted = (ADMITTED[kind] ?? CALLERS).includes(caller);
      const sent = { ...trespass(scene, route), ...(isAdmitted && { headers: HARMLESS }) };
      const { status, code, field } = await room.ask(route, token, sent);
      const expected = isAdmitted ? 'idempotency-key' : token ? 'FORBIDDEN' : 'UNAUTHENTICATED';
      if ((field ?? code) !== expected) faults.push(`${name} by ${caller}: ${status} ${code}`);
    });
  }
  return faults;
}

async function trespassesByRest(room: Target, scene: Scene): Promise<string[]> {
  const faults: string[] = [];
  const [commitmentId] = scene.known('', 'commitmentId');
  const secrets = [
    scene.owner.id,
    scene.game.id,
    ...scene.known('', 'wagerId'),
    ...scene.known('hedgeem', 'id'),
  ];

  await inLanes([...CALLERS], async (caller) => {
    const token = await room.tokenFor(caller);
    for (const [kind, refusal] of Object.entries(REFUSED)) {
      // An admin has a host's controls over every table, and the floor has those that move no chips.
      if (kind === 'host' && caller === 'admin') continue;
      if (kind === 'hostOrFloor' && (caller === 'admin' || caller === 'floor')) continue;
      for (const name of ROUTE_CLASSES[kind as keyof typeof REFUSED]) {
        const { status, code } = await room.ask(routeNamed(name), token, trespass(scene, routeNamed(name)));
        if (!refusal.test(`${status} ${code}`)) faults.push(`${name} by ${caller}: ${status} ${code}`);
      }
    }
    const stolen = await room.ask(routes.dealHedgeEm, token, { body: { commitmentId } });
    if (stolen.status !== 404)
      faults.push(`another's commitment by ${caller}: ${stolen.status} ${stolen.code}`);

    for (const name of ROUTE_CLASSES.own) {
      const sent = trespass(scene, routeNamed(name));
      const ids = Object.entries({ playerId: scene.owner.id, tableId: scene.game.id });
      const taken = ids.filter(([field]) => field in (routeNamed(name).query?.shape ?? {}));
      const query = { ...sent.query, ...Object.fromEntries(taken) };
      const { status, text } = await room.ask(routeNamed(name), token, { ...sent, query });
      if (status === 400 || status >= 500 || secrets.some((secret) => text.includes(`"${secret}"`)))
        faults.push(`${name} by ${caller}: ${status} ${text.slice(0, 200)}`);
    }
  });

  // The same looks do work for the owner, so it was not the ids that were wrong.
  for (const name of [...ROUTE_CLASSES.dealtIn, ...ROUTE_CLASSES.gambler, 'table', 'tally']) {
    const route = routeNamed(name);
    if (route.method !== 'GET') continue;
    const { status } = await room.ask(route, tokenOf(scene.owner), trespass(scene, route));
    if (status !== 200) faults.push(`${name} by its owner: ${status}`);
  }
  return faults;
}

async function trespassesBySocket(room: Target, scene: Scene): Promise<string[]> {
  const faults: string[] = [];
  const { owner, game } = scene;
  const messageOf = (type: string) => ({
    ...(new Sample(new Map(MESSAGES).get(type)!, (field) => scene.known(type, field)).value as object),
    ...{ id: type, invite: 'a guess', playerId: owner.id, wagerId: scene.known(type, 'wagerId')[0] },
  });
  const signedIn = Object.entries(OUTSIDERS_ANSWERS).filter(([type]) => type !== 'auth');

  await inLanes(signedIn, async ([type]) => {
    const socket = await RawSocket.open(room.platform.url);
    socket.send(messageOf(type));
    if ((await socket.closed) !== 4401 || socket.messages.length !== 1) faults.push(`${type} by nobody`);
  });

  await inLanes([...CALLERS], async (caller) => {
    const socket = await room.socket(await room.tokenFor(caller));
    const expectAnswer = async (message: { id: string }, expected: string) => {
      const answer = await socket.ask(message);
      const code = 'code' in answer ? answer.code : 'ack';
      if (code !== expected) faults.push(`${message.id} by ${caller}: ${code}`);
    };
    for (const [type, expected] of signedIn) await expectAnswer(messageOf(type), expected);
    const asOwner = { type: 'auth', id: 'auth', token: tokenOf(owner) };
    await expectAnswer(asOwner, OUTSIDERS_ANSWERS.auth);
    if (JSON.stringify(socket.messages).includes(game.id))
      faults.push(`${caller} heard of the private table`);
    socket.close();
  });
  return faults;
}
