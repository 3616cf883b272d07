import { LaunchError, SERVER_NAMES } from '@cardroom/launcher';
import { findChromium } from './chromium.js';
import { findPrometheus } from './prometheus.js';
import { findSeaweed } from './s3-store.js';
import { report } from './scratch.js';
import { locateForTests } from './servers.js';

const finds = [locateForTests(SERVER_NAMES), findChromium(), findPrometheus(), findSeaweed()];
for (const find of await Promise.allSettled(finds)) {
  if (find.status === 'fulfilled') continue;
  if (!(find.reason instanceof LaunchError)) throw find.reason;
  report(`Warning: the tests that need this will fail. ${find.reason.message}`);
}
