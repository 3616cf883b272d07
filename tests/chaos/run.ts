// `npm run chaos [word…]` does every fault, or those whose names hold one of the words, to a room in play.
// With --power the room is on a disk of its own, whose power is cut as one more fault.
import { createWriteStream, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '../support/root.js';
import { Disk } from './cluster/disk.js';
import { Evening } from './evening.js';
import { FAULTS } from './faults.js';
import { powerCut } from './power-cut.js';

const OUTPUT = join(ROOT, '.cache/chaos.log');
const FINDINGS_SHOWN = 10;

const { values, positionals: words } = parseArgs({
  options: { rounds: { type: 'string', default: '1' }, power: { type: 'boolean', default: false } },
  allowPositionals: true,
});
const disk = values.power ? new Disk() : undefined;
// Every scratch folder from here on is made there.
if (disk) process.env.TMPDIR = disk.folder;
const chosen = [...FAULTS, ...(disk ? [powerCut(disk)] : [])].filter(
  ({ name }) => words.length === 0 || words.some((word) => name.includes(word)),
);
const faults = Array.from({ length: Number(values.rounds) }, () => chosen).flat();
if (faults.length === 0)
  throw new Error(`Nothing to do. The faults are: ${FAULTS.map(({ name }) => name).join('; ')}.`);

mkdirSync(dirname(OUTPUT), { recursive: true });
const output = createWriteStream(OUTPUT);
const evening = await Evening.begin((line) => output.write(`${line}\n`));
// Unlike the launcher, tests neither sync a new database nor write the servers' settings again at each start.
disk?.sync();
const findings: string[] = [];
let done = 0;
try {
  for (const fault of faults) {
    output.write(`--- ${new Date().toISOString()} ${fault.name}\n`);
    const { findings: found, pauseMs } = await evening.suffer(fault);
    const isLate = pauseMs > (fault.pauseMaxMs ?? Infinity);
    const bar = fault.pauseMaxMs ? `, bar ${fault.pauseMaxMs / 1000} s: ${isLate ? 'MISSED' : 'met'}` : '';
    console.log(`${fault.name.padEnd(48)} longest pause ${(pauseMs / 1000).toFixed(1).padStart(4)} s${bar}`);
    if (isLate) process.exitCode = 1;
    done++;
    if (findings.push(...found) > 0) break;
  }
  if (findings.length === 0) {
    await evening.players.cashOut();
    findings.push(...(await evening.checker.afterCashOut()));
  }
} finally {
  await evening.end();
  await disk?.remove();
  output.end();
}

const { size } = evening.witness.acknowledged;
console.log(
  `\nFaults: ${done}. Commands acknowledged: ${size}. Losses and other findings: ${findings.length}.`,
);
if (findings.length > 0) {
  console.error(`${findings.slice(0, FINDINGS_SHOWN).join('\n')}\nThe services' output is in ${OUTPUT}.`);
  process.exitCode = 1;
}
