import { execFile } from 'node:child_process';
import { ROOT } from '../support/root.js';
import type { Report } from './simulate.js';

/** In a process of its own, since it takes over the clock and the random source. */
function simulate(...flags: string[]): Promise<{ code: number; reports: Report[]; stderr: string }> {
  const args = ['--import', './tests/loader/register.js', 'tests/simulation/run.ts', '--json', ...flags];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: ROOT }, (error, stdout, stderr) => {
      const reports = stdout.split('\n').flatMap((line) => (line ? [JSON.parse(line) as Report] : []));
      resolve({ code: Number(error?.code ?? 0), reports, stderr });
    });
  });
}

describe('the simulation', () => {
  test('loses nothing through its faults, and a seed replays exactly', async () => {
    const { code, reports, stderr } = await simulate('--seed', '1', '--runs', '4', '--seconds', '100');
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    const seen = (name: string) =>
      reports.some(({ played, faults }) => (played[name] ?? faults[name] ?? 0) > 0);
    const wanted = [
      'hands',
      'stakes settled',
      'tournaments won',
      'rebuys on an offer',
      'rebuys with chips',
      'rebuys refused by the count',
      'offers declined or lapsed',
      'add-ons',
      'progressive bounties',
      'own bounties',
      'overlays',
      'deals',
      'cancelled after purchases',
      'crash',
      'acknowledgement lost',
      'duplicate',
      'delay',
      'two owners',
      'segments',
      'stale owner',
      'bucket down',
      'archiver killed while storing',
      'leases ended early',
      'subscriptions lost',
    ];
    expect(wanted.filter((name) => !seen(name))).toEqual([]);

    const again = await simulate('--seed', '3', '--runs', '1', '--seconds', '100');
    expect(again.reports).toEqual([reports[2]]);
  });

  test('fails if the archiver heeds no claims, as a stale owner then gets past the guard', async () => {
    const plan = ['--seed', '3', '--runs', '20', '--seconds', '100', '--fault', 'stale owner'];
    const { code, stderr } = await simulate(...plan, '--without-claims');
    expect(code).toBe(1);
    expect(stderr).toMatch(/has forked: version 1 follows/);
  });

  test('fails without the append guard, and names the seed', async () => {
    const { code, stderr } = await simulate('--seed', '1', '--runs', '10', '--without-guard');
    expect(code).toBe(1);
    expect(stderr).toMatch(/has forked/);
    expect(stderr).toMatch(/Replay it: npm run simulate -- --seed \d+/);
  });
});
