import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'yaml';
import { findPrometheus } from '../../support/prometheus.js';
import { ROOT } from '../../support/root.js';
import type { Prometheus } from './prometheus.js';

interface Rule {
  alert: string;
  expr: string;
  annotations: { runbook: string };
}

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const RULES: Rule[] = parse(read('deploy/prometheus/alerts.yml')).groups.flatMap(
  ({ rules }: { rules: Rule[] }) => rules,
);

export function alerts(prometheus: Prometheus): void {
  test("promtool accepts Compose's config, and each rule fires when it should and not before", async () => {
    const { promtool } = await findPrometheus();
    const cwd = join(ROOT, 'deploy/prometheus');
    for (const command of ['check config prometheus.yml', 'test rules alerts.test.yml'])
      expect((await promisify(execFile)(promtool, command.split(' '), { cwd })).stdout).toContain('SUCCESS');
  });

  test('each rule has a test and an entry in the runbook, and the runbook has no other', () => {
    const names = RULES.map(({ alert }) => alert);
    const tested = read('deploy/prometheus/alerts.test.yml').match(/(?<=- alertname: )\w+/g);
    expect(new Set(tested)).toEqual(new Set(names));
    expect(read('docs/operators/runbook.md').match(/(?<=^### )\w+$/gm)).toEqual(names);
    for (const { alert, annotations } of RULES)
      expect(annotations.runbook).toBe(`docs/operators/runbook.md#${alert.toLowerCase()}`);
  });

  test('each series that a rule watches is one that the platform serves, and every rule runs', async () => {
    const selectors = new Set(RULES.flatMap(({ expr }) => expr.match(/cardroom_\w+({.*?})?/g) ?? []));
    expect(selectors.size).toBeGreaterThan(20);
    await Promise.all([...selectors].map((selector) => prometheus.sees(selector)));
    const { groups } = await prometheus.ask<{ groups: { rules: { health: string }[] }[] }>('rules');
    expect(groups.flatMap(({ rules }) => rules.map(({ health }) => health))).toEqual(RULES.map(() => 'ok'));
  });
}
