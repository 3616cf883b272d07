import { build, install, step } from './setup.js';

install();
// Nx replaces each `dist` even from its cache, so CI, whose linter reads them meanwhile, builds once beforehand.
if (!process.env.ALREADY_BUILT) build();
// Fetched now, so that no test spends its time limit on a download.
step(process.execPath, ['--import', './tests/loader/register.js', 'tests/support/fetch-programs.ts']);

if (process.argv.length === 2) process.argv.push('--ignoreProjects', 'long');
await import('jest/bin/jest');
