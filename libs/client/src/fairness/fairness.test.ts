import { browserWitnessStore, type Check } from '../index.js';
import { memoryWitnessStore } from './witness-store.js';
import { gatewayPerTest, type ScriptedGateway } from '../testing/scripted-gateway.js';
import { until } from '../../../../tests/support/index.js';

let gateway: ScriptedGateway;
gatewayPerTest((next) => (gateway = next));

test('a check whose proof could not be fetched is pending, and is followed by a verdict', async () => {
  const { fairness } = gateway.client({ timing: { retryForMs: 0 } });
  const checks: Check[] = [];
  fairness.onCheck((check) => checks.push(check));
  gateway.onCall = () => (checks.length === 0 ? 'cut' : [200, { kind: 'roulette' }]);
  fairness.checkAgain({ kind: 'roulette', tableId: 'salon', round: 1 });
  await until(() => checks[1]);
  expect(checks.map(({ status, isPending }) => [status, isPending])).toEqual([
    ['unverified', true],
    ['false', undefined],
  ]);
});

test('a check before the socket is open reads the notes made since a restore, not those of the hand that was lost', async () => {
  const witnesses = memoryWitnessStore();
  const client = gateway.client({ witnesses });
  const key = `${client.session.get()!.player.id}/poker/main/1`;
  witnesses.save(key, { seed: 'lost' });
  witnesses.save(`${key}/1`, { seed: 'dealt again' });
  gateway.onCall = ({ route }) => [200, route.endsWith('/room') ? { recoveries: 1 } : {}];
  const { witness } = await client.fairness.check({ kind: 'poker', tableId: 'main', handNumber: 1 });
  expect(witness).toEqual({ seed: 'dealt again' });
});

test("signing out takes the player's hole cards out of the browser's storage, and leaves the rest", async () => {
  const storage = Object.create({
    setItem: (item: string, text: string) => (storage[item] = text),
    removeItem: (item: string) => Reflect.deleteProperty(storage, item),
  });
  Object.defineProperty(globalThis, 'localStorage', { value: storage, configurable: true });
  try {
    const witnesses = browserWitnessStore('');
    const client = gateway.client({ witnesses });
    const { id } = client.session.get()!.player;
    const others = [`${id}/roulette/salon/1`, `${id}2/poker/main/1`];
    for (const key of [`${id}/poker/main/1`, ...others]) witnesses.save(key, {});
    expect(Object.keys(storage)).toHaveLength(3);
    gateway.onCall = () => [200, {}];
    await client.logout();
    expect(Object.keys(storage)).toEqual(others);
  } finally {
    Reflect.deleteProperty(globalThis, 'localStorage');
  }
});
