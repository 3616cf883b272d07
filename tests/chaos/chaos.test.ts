import { until } from '../support/index.js';
import { Evening } from './evening.js';
import { FAULTS, lateAppends } from './faults.js';
import { scheduleThroughFailovers } from './schedules.js';

const LONG_MS = 300_000;

let evening: Evening;
beforeAll(async () => void (evening = await Evening.begin(() => undefined)), LONG_MS);
afterAll(() => evening?.end());

test.each(FAULTS.filter(({ isShort }) => isShort))(
  'nothing is lost and every game goes on, though we $name',
  async (fault) => {
    const before = evening.witness.acknowledged.size;
    expect((await evening.suffer(fault)).findings).toEqual([]);
    expect(evening.witness.acknowledged.size).toBeGreaterThan(before);
  },
  LONG_MS,
);

test(
  'a schedule opens each event once, across the changes of the clocks and a failover each way',
  () => scheduleThroughFailovers(evening),
  LONG_MS,
);

test('the checker finds an acknowledgement, and a sighting, that the log does not bear out', async () => {
  const { witness, checker } = evening;
  const acted = await until(() => witness.sightings.find(({ message }) => message.type === 'player_acted'));
  witness.sightings.push({ ...acted, message: { ...acted.message, _seq: 1e9 } as never });
  witness.acknowledged.add('made-up');
  const findings = await checker.logs();
  witness.acknowledged.delete('made-up');
  expect(findings).toEqual([
    'made-up was acknowledged, and is in the log 0 times.',
    expect.stringContaining('A client saw what is not in the log'),
  ]);
});

test(
  'without the append guard, the checker finds that the log has forked',
  async () => expect((await evening.sufferWithoutGuard(lateAppends))[0]).toMatch(/has forked/),
  LONG_MS,
);
