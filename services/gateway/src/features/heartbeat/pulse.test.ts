import { GATEWAY_HEARTBEAT_MS } from '@cardroom/contracts';
import { Heartbeat } from './heartbeat.js';

afterEach(() => jest.useRealTimers());

test('a gateway that is still reading from NATS is not cut off, and one that hears nothing is', () => {
  jest.useFakeTimers();
  let [inBytes, isCutOff] = [0, false];
  const nats = { stats: () => ({ inBytes }), flush: () => new Promise(() => undefined) };
  const parts = [
    { nats, publish() {}, onTakeover() {} },
    { watches() {} },
    { announce() {} },
    { setCutOff: (is) => (isCutOff = is) },
    { onChange() {} },
  ];
  new Heartbeat(...parts).onApplicationBootstrap();

  for (let beat = 0; beat < 20; beat++, inBytes++) {
    jest.advanceTimersByTime(GATEWAY_HEARTBEAT_MS);
    expect(isCutOff).toBe(false);
  }
  jest.advanceTimersByTime(7 * GATEWAY_HEARTBEAT_MS);
  expect(isCutOff).toBe(true);
});
