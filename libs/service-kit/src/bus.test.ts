import { json } from '@cardroom/contracts';
import type { NatsConnection } from '@nats-io/transport-node';
import { pino } from 'pino';
import { Bus } from './bus.js';

test('a command that nobody answers is sent again only until its sender gives up', async () => {
  const givingUp = new AbortController();
  const request = jest.fn(() => {
    if (request.mock.calls.length === 2) givingUp.abort();
    return Promise.reject(new Error('No responders'));
  });
  const bus = new Bus({ request } as unknown as NatsConnection, pino());
  const order = { commandId: 'first', command: {} };
  const answer = await bus.command({ name: 'casino', commands: json() }, 'wheel', order, givingUp.signal);
  expect(answer).toMatchObject({ refusal: { code: 'UNAVAILABLE' } });
  expect(request).toHaveBeenCalledTimes(2);
});
