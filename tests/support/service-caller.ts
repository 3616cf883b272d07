import { randomUUID } from 'node:crypto';
import {
  type Call,
  GATEWAY_HEARTBEAT_MS,
  GATEWAY_HEARTBEAT_SUBJECT,
  GatewayHeartbeat,
  type Outcome,
} from '@cardroom/contracts';
import { type InputOf, type Role, routeCall, type ServedRoute } from '@cardroom/contracts/api';
import { Bus, connectNats, createLogger } from '@cardroom/service-kit';

export const silent = createLogger('test', 'silent');

export function newId() {
  return randomUUID().slice(0, 13);
}

export function codeOf(outcome: Outcome<unknown>) {
  return outcome.ok ? 'ok' : outcome.refusal.code;
}

export function valueOf<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Error(`${outcome.refusal.code}: ${outcome.refusal.message}`);
  return outcome.value;
}

/** A route's call and its request, as a gateway passes them on for a player. */
export function route<Name extends ServedRoute>(
  name: Name,
  playerId: string,
  input: Partial<InputOf<Name>> & { commandId?: string } = {},
  roles: Role[] = [],
) {
  const bearer = { player: { id: playerId, name: playerId, isBot: false }, roles };
  return [routeCall(name), { bearer, commandId: newId(), ...(input as InputOf<Name>) }] as const;
}

/** Calls a service under test over the bus, as another service would. */
export async function connectCaller(natsUrl: string) {
  const bus = new Bus(await connectNats('test', natsUrl), silent);
  const ask = <Input, Output>(call: Call<Input, Output>, input: Input) =>
    bus.call(call, input, { retryForMs: 60_000, timeoutMs: 30_000 });
  const must = async <Input, Output>(call: Call<Input, Output>, input: Input) =>
    valueOf(await ask(call, input));
  return { bus, ask, must };
}

/** Sends a gateway's heartbeat, without which a service takes no command, until the returned function is called. */
export function sendHeartbeats(bus: Bus): () => void {
  const beat = { instanceId: 'test', records: { halted: false, recoveries: 0, shards: [] } };
  const timer = setInterval(
    () => bus.publish(GATEWAY_HEARTBEAT_SUBJECT, GatewayHeartbeat, beat),
    GATEWAY_HEARTBEAT_MS / 2,
  );
  return () => clearInterval(timer);
}
