import { GATEWAY_SILENCE_MS } from '@cardroom/contracts';
import type { Moment } from '@cardroom/decider';

/** A longer silence is an outage. Tables give players their time back after a silence of the same length. */
const SILENCE_MS = GATEWAY_SILENCE_MS;
const STRETCHES_MAX = 100;

/** A period throughout which heartbeats showed that the room could deal. */
export interface Stretch {
  readonly fromMs: number;
  readonly untilMs: number;
}

/** The latest stretches, by their starts. They may overlap. Whatever none of them covers was an outage. */
export type Uptime = readonly Stretch[];

export interface RoomMoment extends Moment {
  readonly uptime: Uptime;
}

export type Now = Pick<RoomMoment, 'nowMs' | 'uptime'>;

export const ALWAYS_UP: Uptime = [{ fromMs: 0, untilMs: Infinity }];

/** When the first outage after `sinceMs` began, if there has been one. */
export function outageAfter(uptime: Uptime, sinceMs: number, nowMs: number): number | undefined {
  let upUntilMs = sinceMs;
  for (const { fromMs, untilMs } of uptime)
    if (fromMs - upUntilMs <= SILENCE_MS) upUntilMs = Math.max(upUntilMs, untilMs);
  return nowMs - upUntilMs > SILENCE_MS || isDown(uptime, nowMs) ? upUntilMs : undefined;
}

export function isDown(uptime: Uptime, nowMs: number): boolean {
  return uptime.every(({ untilMs }) => nowMs - untilMs > SILENCE_MS);
}

/** Records a heartbeat at `nowMs`, by extending the last stretch or starting a new one. */
export function withBeat(uptime: Uptime, nowMs: number): Uptime {
  const last = uptime.at(-1);
  return last && !isDown([last], nowMs)
    ? uptime.with(-1, { fromMs: last.fromMs, untilMs: Math.max(last.untilMs, nowMs) })
    : [...uptime.slice(1 - STRETCHES_MAX), { fromMs: nowMs, untilMs: nowMs }];
}
