import { setTimeout as sleep } from 'node:timers/promises';
import { streamOf } from '@cardroom/contracts';
import { TABLE_LOG } from '@cardroom/contracts/table';
import { type JetStreamManager, jetstreamManager } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { type LedShard, type Move, movesToSpread } from './leader-moves.js';

const SHARD_STREAM = /^([A-Z]+)_\d+$/;
const REQUEST_MS = 3000;
/** How long copies are given to catch up, and an election to end. */
const SETTLE_MS = 3000;
const LOOK_MS = 100;
/** NATS treats the named leader only as a preference, so the moves may need repeating. */
const ROUNDS_MAX = 3;

export interface Spread {
  readonly stepDowns: number;
  /** Why the leaders may still be uneven. The room works all the same, and the next run tries again. */
  readonly fault?: string;
}

/**
 * Evens out the leaders of the logs' shards over a cluster's servers, since a leader does most of a stream's work and
 * a server that restarts leads nothing. It needs the operator's login, does nothing on a single server, and never throws.
 */
export async function spreadLeaders(nats: NatsConnection): Promise<Spread> {
  let stepDowns = 0;
  if (!nats.info?.cluster) return { stepDowns };
  try {
    const manager = await jetstreamManager(nats, { timeout: REQUEST_MS, checkAPI: false });
    for (let round = 0; ; round++) {
      const moves = movesToSpread(await settledShards(manager));
      if (moves.length === 0) return { stepDowns };
      if (round === ROUNDS_MAX)
        return { stepDowns, fault: 'NATS keeps electing other leaders than those asked for.' };
      // One at a time, since a shard takes no append during its election.
      for (const move of moves) {
        await stepDown(nats, move);
        stepDowns++;
        await awaitLeader(manager, move);
      }
    }
  } catch (error) {
    return { stepDowns, fault: `The leaders could not be spread: ${String(error)}` };
  }
}

/** New streams' copies take a moment to be current. A copy that stays behind, or a shard with no leader, is left out. */
async function settledShards(manager: JetStreamManager): Promise<LedShard[]> {
  const untilMs = Date.now() + SETTLE_MS;
  for (;;) {
    const shards: LedShard[] = [];
    let isSettled = true;
    for await (const { config, cluster } of manager.streams.list()) {
      const log = SHARD_STREAM.exec(config.name)?.[1];
      if (log === undefined) continue;
      const { leader, replicas = [] } = cluster ?? {};
      const followers = replicas
        .filter(({ current, offline }) => current && !offline)
        .map(({ name }) => name);
      isSettled &&= !!leader && followers.length === config.num_replicas - 1;
      if (leader)
        shards.push({ stream: config.name, isTable: log === streamOf(TABLE_LOG), leader, followers });
    }
    if (isSettled || Date.now() >= untilMs) return shards;
    await sleep(LOOK_MS);
  }
}

async function stepDown(nats: NatsConnection, { stream, to }: Move): Promise<void> {
  const request = JSON.stringify({ placement: { preferred: to } });
  const reply = await nats.request(`$JS.API.STREAM.LEADER.STEPDOWN.${stream}`, request, {
    timeout: REQUEST_MS,
  });
  const { error } = reply.json<{ error?: { description: string } }>();
  if (error) throw new Error(`The leader of ${stream} did not step down: ${error.description}`);
}

async function awaitLeader(manager: JetStreamManager, { stream, to }: Move): Promise<void> {
  const untilMs = Date.now() + SETTLE_MS;
  while (Date.now() < untilMs) {
    // Asked in the middle of an election, NATS may never answer.
    await sleep(LOOK_MS);
    const info = await manager.streams.info(stream).catch(() => undefined);
    if (info?.cluster?.leader === to) return;
  }
}
