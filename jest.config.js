// Jest's ESM mode fails on Node 20, so swc emits CommonJS, for the ESM-only dependencies too.
const esmOnly = [
  '@exodus',
  '@nestjs',
  '@noble',
  'hucre',
  'jose',
  'oauth4webapi',
  'openid-client',
  'path-to-regexp',
  'content-disposition',
  'cookie',
  'file-type',
];

const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true, tsx: true },
    // Without the metadata Nest boots and injects undefined.
    transform: { legacyDecorator: true, decoratorMetadata: true, react: { runtime: 'automatic' } },
  },
  module: { type: 'commonjs' },
};

const shared = {
  transform: { '\\.m?[jt]sx?$': ['@swc/jest', swc] },
  transformIgnorePatterns: [`/node_modules/(?!(.*/node_modules/)?(${esmOnly.join('|')})/)`],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/.nx', '<rootDir>/.cache', '<rootDir>/.cardroom'],
  // Jest's sandbox makes each use of a global a slow call, and the property tests make millions.
  sandboxInjectedGlobals: ['Map', 'Math', 'Number', 'Object', 'Set'],
  testEnvironmentOptions: { customExportConditions: ['@cardroom/source', 'node'] },
};

// `npm test` must take under 12 minutes on two cores. `npm run test:long` runs these, and CI runs both.
const long = [
  '/tests/browser/(casino|club|finance|members|more-pages|moving-in)',
  '/tests/e2e/(archive|bad-clients|bots|casino|deployment|faults|launcher|manual|members|online-play|operations|recovery|seating)',
  '/tests/compatibility/format-one',
  '/tests/archive/(buckets|room-in-s3|upkeep)',
  '/tests/integrity/leads',
  '/tests/chaos/silent-servers',
  '/services/wallet/src/reconciliation/(checkpoint|reconciler)\\.int',
].map((path) => `${path}\\.test\\.ts$`);

export default {
  testSequencer: './tests/support/slow-first.js',
  testTimeout: 120_000,
  // With three, the servers starve the commands that a test runs, and those time out.
  maxWorkers: 2,
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['<rootDir>/{libs,services,deploy}/**/src/**/*.test.ts?(x)'],
      testPathIgnorePatterns: ['\\.int\\.test\\.ts$'],
    },
    {
      ...shared,
      displayName: 'servers',
      testMatch: ['<rootDir>/{libs,services,deploy}/**/src/**/*.int.test.ts', '<rootDir>/tests/**/*.test.ts'],
      testPathIgnorePatterns: ['/node_modules/', ...long],
    },
    { ...shared, displayName: 'long', testRegex: long },
  ],
};
