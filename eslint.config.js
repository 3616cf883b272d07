import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noImportCircle } from './scripts/import-circles.js';
import { layerRules } from './services/gateway/layers.js';

const tests = ['**/*.test.{ts,tsx}', '**/testing/**', 'tests/**/*.{ts,tsx}'];
const pure = [
  'libs/{cards,casino,contracts,decider,fairness,hand-history,hedgeem,poker,roulette,tournament}/src/**',
];

/** Which kinds of project each kind may import. No project may import a service. */
const boundaries = {
  pure: ['pure'],
  platform: ['pure', 'platform'],
  client: ['pure'],
  'on-client': ['client', 'bots'],
  bots: ['client'],
  service: ['pure', 'platform'],
  launcher: [],
  workspace: ['pure', 'platform', 'client', 'bots', 'launcher'],
  cli: ['pure', 'platform', 'client', 'launcher'],
};

const moduleBoundaries = (allow) => [
  'error',
  {
    allow,
    depConstraints: Object.entries(boundaries).map(([sourceTag, onlyDependOnLibsWithTags]) => ({
      sourceTag,
      onlyDependOnLibsWithTags,
    })),
    // The command line loads each command's libraries only when it is run.
    checkDynamicDependenciesExceptions: ['@cardroom/.*'],
  },
];

export default defineConfig(
  { ignores: ['**/dist', '**/gen', '.nx', '.cache', '.cardroom'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    plugins: { cardroom: { rules: { 'no-import-circle': noImportCircle } } },
    rules: { 'cardroom/no-import-circle': 'error' },
  },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [ts.configs.strict],
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': moduleBoundaries([]),
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['{libs,services,deploy}/*/src/**/*.{ts,tsx}'],
    ignores: tests,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      // It resolves every name, which takes a quarter of the linter's time.
      '@typescript-eslint/no-deprecated': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a Random.' },
      ],
    },
  },
  {
    files: pure,
    ignores: tests,
    rules: {
      'no-restricted-imports': ['error', { patterns: ['node:*'] }],
      'no-restricted-globals': [
        'error',
        'crypto',
        'fetch',
        'performance',
        'process',
        'setInterval',
        'setTimeout',
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a Random.' },
        { object: 'Date', property: 'now', message: 'Time comes in with the command.' },
      ],
    },
  },
  { files: ['examples/site/public/**'], languageOptions: { globals: globals.browser } },
  layerRules,
  // This rule has a name of its own, so that it adds to the layers' and does not replace it.
  {
    files: ['services/gateway/src/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^@cardroom/(?!(contracts|event-log|service-kit)(/|$))',
              message: "The gateway knows no game's rules. Have the game's owner do this.",
            },
          ],
        },
      ],
    },
  },
  // The wallet pays from a commit's effects alone. Only its audit, and what leans on that, may know a game.
  {
    files: ['services/wallet/src/**'],
    ignores: [
      ...tests,
      'services/wallet/src/{audit,reconciliation,recovery}/**',
      'services/wallet/src/{games,wallet-service}.ts',
    ],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^@cardroom/(?!contracts|event-log|service-kit)',
              message: 'Only the audit may run rules.',
            },
            {
              regex: '^@cardroom/contracts/(?!(api|topics|wallet)$)',
              allowImportNamePattern: '_LOG$',
              message: "Only the audit may read a game's events.",
            },
            {
              regex: '/(audit/|recovery/|reconciliation/(?!runs)|games\\.js|format-one-log)',
              message: 'Paying does not depend on the audit, or on an old format.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['services/web/src/**'],
    plugins: { 'react-hooks': reactHooks },
    // The plugin's other rules are for React's compiler, which is not used here.
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: tests,
    rules: {
      '@nx/enforce-module-boundaries': moduleBoundaries(['tests/support', '/libs/[a-z-]+/src/testing/']),
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  // Benchmarks, simulations, chaos, and the checks of compatibility and of the manual run a project's insides.
  {
    files: ['tests/{bench,chaos,compatibility,integrity,simulation}/**/*.ts', 'tests/docs.test.ts'],
    rules: {
      '@nx/enforce-module-boundaries': moduleBoundaries(['/services/', '/testing/', '/libs/event-log/']),
    },
  },
);
