import { seededRandom } from '@cardroom/client';
import { promptAt, stateAt } from '../../client/src/testing/messages.js';
import { gatewayPerTest, type ScriptedGateway } from '../../client/src/testing/scripted-gateway.js';
import { checkOrCall, play } from './index.js';

let gateway: ScriptedGateway;
gatewayPerTest((started) => (gateway = started));

test('a turn that is open already is answered, once', async () => {
  gateway.onMessage = ({ type }) =>
    type === 'watch_table' ? gateway.push(stateAt(5), promptAt(5)) : undefined;
  const table = gateway.client().table('t1');
  table.watch();
  await table.state.until(({ prompt }) => prompt);

  const onError = jest.fn();
  play(table, { strategy: checkOrCall, random: seededRandom(1), onError });
  // A socket's messages are answered in order.
  await table.sitOut();
  expect([gateway.sent('action'), onError.mock.calls]).toMatchObject([[{ turn: 7, action: 'check' }], []]);
});
