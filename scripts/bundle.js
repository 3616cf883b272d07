// Run in a service's folder after `tsc -b`, this makes the bundle that libs/service-kit/src/program.ts starts from.
import { rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { BUNDLE_FILES, loadBundle, originOf } from '@cardroom/service-kit/program';
import { build } from 'rolldown';

const dist = resolve('dist');

const external = [
  // These find a native library or a worker's file beside their own.
  /^@node-rs\//,
  'piscina',
  // The SDK is large and seldom loaded, and must share one copy of the API with the service.
  '@opentelemetry/sdk-node',
  '@opentelemetry/api',
];

const isOwn = (file) => !file.includes('/node_modules/') && file.includes('/dist/');

/** A module that finds files from its own place must still do so from within the bundle. */
const keepModuleUrls = {
  name: 'keep-module-urls',
  transform: {
    filter: { code: 'import.meta.url' },
    handler(code, file) {
      const path = `require('node:path').join(__dirname, ${JSON.stringify(relative(dist, file))})`;
      return code.replaceAll('import.meta.url', () => `require('node:url').pathToFileURL(${path}).href`);
    },
  },
};

// It is written last, so that a build which is cut short leaves no bundle that counts as current.
rmSync(join(dist, BUNDLE_FILES.origin), { force: true });

const { output } = await build({
  input: join(dist, 'run.js'),
  platform: 'node',
  external,
  plugins: [keepModuleUrls],
  // Nest and pg try for optional packages that are not installed.
  checks: { unresolvedImport: false, pluginTimings: false },
  output: {
    file: join(dist, BUNDLE_FILES.code),
    format: 'cjs',
    strict: true,
    codeSplitting: false,
    dynamicImportInCjs: false,
    comments: { jsdoc: false, annotation: false },
  },
});

// V8 compiles a function when it is first called, so the code is saved after the modules have been evaluated.
writeFileSync(join(dist, BUNDLE_FILES.compiled), loadBundle(dist).script.createCachedData());

// The compiler's record of a project holds the hash of each of its sources.
const records = output[0].moduleIds
  .filter(isOwn)
  .map((file) => relative(dist, file.replace(/(.*\/dist\/).*/, '$1.tsbuildinfo')));
const origin = originOf(dist, ['../../../package-lock.json', ...new Set(records)]);
writeFileSync(join(dist, BUNDLE_FILES.origin), JSON.stringify(origin));
