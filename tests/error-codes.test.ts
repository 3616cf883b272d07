import { isErrorCode } from '@cardroom/contracts/api';
import { productSource } from './compatibility/interfaces/source-names.js';

const REFUSAL = /\b(?:refuse|refuseUntil|new Refusal)\(\s*'([A-Z_]+)'/g;

/** One service gives these to another, which deals with them or never earns them. */
const BETWEEN_SERVICES = [
  ...['HOLD_RESOLVED', 'INVALID_AMOUNT', 'INVALID_DIRECTIONS', 'TABLE_NOT_BROKEN'],
  ...['UNKNOWN_ACTION', 'UNKNOWN_COMMAND', 'UNKNOWN_HOLD'],
];

test('every code that the room refuses with is in the catalogue', () => {
  // The poker engine and the replayer are libraries with codes of their own, which no route reaches.
  const source = productSource(/^libs\/poker\/src\/(engine|replay)\//);
  const codes = new Set([...source.matchAll(REFUSAL)].map(([, code]) => code!));
  expect(codes.size).toBeGreaterThan(200);
  expect([...codes].filter((code) => !isErrorCode(code)).sort()).toEqual(BETWEEN_SERVICES);
});
