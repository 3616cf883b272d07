import { LaunchError, SERVER_NAMES } from '@cardroom/launcher';
import { findCaddy } from './caddy.js';
import { findChromium } from './chromium.js';
import { findPrometheus } from './prometheus.js';
import { findSeaweed } from './s3-store.js';
import { report } from './scratch.js';
import { locateForTests } from './servers.js';
import { findSystemdAnalyze } from './systemd.js';

const finds = [
  locateForTests(SERVER_NAMES),
  findChromium(),
  findPrometheus(),
  findSeaweed(),
  findCaddy(),
  findSystemdAnalyze(),
];
for (const find of await Promise.allSettled(finds)) {
  if (find.status === 'fulfilled') continue;
  if (!(find.reason instanceof LaunchError)) throw find.reason;
  report(`Warning: the tests that need this will fail. ${find.reason.message}`);
}
