import { until } from '../support/index.js';
import { testOnce } from '../support/stories.js';
import { Evening } from './evening.js';
import { FAULTS, lateAppends } from './faults.js';
import { scheduleThroughFailovers } from './schedules.js';

const LONG_MS = 300_000;

let evening: Evening;
beforeAll(async () => void (evening = await Evening.begin(() => undefined)), LONG_MS);
afterAll(() => evening?.end());

const faults = FAULTS.filter(({ isShort }) => isShort).map((fault) =>
  testOnce(
    `nothing is lost and every game goes on, though we ${fault.name}`,
    async () => {
      const before = evening.witness.acknowledged.size;
      expect((await evening.suffer(fault)).findings).toEqual([]);
      expect(evening.witness.acknowledged.size).toBeGreaterThan(before);
    },
    LONG_MS,
  ),
);

const schedule = testOnce(
  'a schedule opens each event once, across the changes of the clocks and a failover each way',
  () => scheduleThroughFailovers(evening),
  LONG_MS,
);

const plantedFindings = testOnce(
  'the checker finds an acknowledgement, and a sighting, that the log does not bear out',
  async () => {
    const { witness, checker } = evening;
    const acted = await until(() => witness.sightings.find(({ message }) => message.type === 'player_acted'));
    const planted = { ...acted, message: { ...acted.message, _seq: 1e9 } as never };
    witness.sightings.push(planted);
    witness.acknowledged.add('made-up');
    const findings = await checker.logs();
    witness.acknowledged.delete('made-up');
    witness.sightings.splice(witness.sightings.indexOf(planted), 1);
    expect(findings).toEqual([
      'made-up was acknowledged, and is in the log 0 times.',
      expect.stringContaining('A client saw what is not in the log'),
    ]);
  },
);

test(
  'without the append guard, the checker finds that the log has forked',
  async () => {
    // A forked log cannot be mended, and these need a sound one.
    for (const take of [...faults, schedule, plantedFindings]) await take();
    expect((await evening.sufferWithoutGuard(lateAppends))[0]).toMatch(/has forked/);
  },
  4 * LONG_MS,
);
