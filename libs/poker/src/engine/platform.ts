import { type Random, randomFrom } from '@cardroom/cards';

/** Milliseconds since the epoch. */
export type TimeProvider = () => number;

interface WithCrypto {
  readonly crypto: { getRandomValues(words: Uint32Array): unknown };
}

// eslint-disable-next-line no-restricted-properties -- The engine is the edge at which its caller's time comes in.
export const systemTime: TimeProvider = () => Date.now();
export const secureRandom: Random = /* @__PURE__ */ randomFrom((words) =>
  (globalThis as unknown as WithCrypto).crypto.getRandomValues(words),
);
