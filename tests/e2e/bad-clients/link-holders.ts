import { routes } from '@cardroom/contracts/api';
import { RawSocket } from '../fixtures/raw-socket.js';
import { ROUTE_CLASSES, VISITORS_MAY } from './classes.js';
import { inLanes, inputOf, MESSAGES, ROUTES } from './requests.js';
import { Sample } from './samples.js';
import type { Scene } from './scene.js';
import { HARMLESS, type Sent, type Target, tokenOf } from './target.js';

/** What those who hold only a link are let do: a visitor at a private table, and the screen of a wall clock. */
export async function trespassesByLink(room: Target, scene: Scene): Promise<string[]> {
  const faults: string[] = [];
  const { id, invite } = await (
    await room.guest()
  ).api.openTable({
    ...{ name: 'Visited', gameType: 'TEXAS_HOLDEM', smallBlind: 1, bigBlind: 2, isPrivate: true },
  });
  const visitor = room.stranger();
  await visitor.visit('A visitor', id, invite!);
  const [tournamentId] = scene.known('', 'tournamentId') as [string];
  const { code: clockCode } = await (
    await room.clientFor('director')
  ).api.makeClockLink({ id: tournamentId });

  await inLanes(ROUTES, async ([name, route]) => {
    if (ROUTE_CLASSES.anyone.includes(name)) return;
    const sample = new Sample(inputOf(route), (field) => scene.known(route.path, field)).value as Sent;
    const sent = { ...sample, headers: HARMLESS };
    const { field, code } = await room.ask(route, tokenOf(visitor), sent);
    if ((field ?? code) !== (VISITORS_MAY.includes(name) ? 'idempotency-key' : 'FORBIDDEN'))
      faults.push(`${name} by a visitor: ${code}`);
    if ((await room.ask(route, clockCode!, sent)).status !== 401) faults.push(`${name} by a clock`);
  });
  if ((await room.ask(routes.lobby, tokenOf(visitor))).code !== 'FORBIDDEN')
    faults.push('the lobby by a visitor');

  const socket = await room.socket(tokenOf(visitor));
  for (const [type, schema] of MESSAGES.filter(([type]) => type !== 'auth')) {
    const sample = new Sample(schema, (field) => (field === 'invite' ? [invite] : scene.known(type, field)));
    const answer = await socket.ask({ ...(sample.value as object), id: type });
    const code = 'code' in answer ? answer.code : 'ack';
    if ((code === 'FORBIDDEN') === VISITORS_MAY.includes(type)) faults.push(`${type} by a visitor: ${code}`);
  }
  if (JSON.stringify(socket.messages).includes(scene.game.id))
    faults.push('a visitor heard of another table');
  socket.close();

  const screen = await RawSocket.open(room.platform.url);
  screen.send({ type: 'auth', token: clockCode });
  if ((await screen.closed) !== 4401) faults.push('auth by a clock');
  return faults;
}
