import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUNDLE_FILES, hasCurrentBundle, originOf } from './program.js';

test('a bundle counts only until something that it was made from is compiled again', () => {
  const dist = mkdtempSync(join(tmpdir(), 'cardroom-bundle-'));
  try {
    writeFileSync(join(dist, '.tsbuildinfo'), 'one');
    expect(hasCurrentBundle(dist)).toBe(false);
    writeFileSync(join(dist, BUNDLE_FILES.origin), JSON.stringify(originOf(dist, ['.tsbuildinfo'])));
    expect(hasCurrentBundle(dist)).toBe(true);
    writeFileSync(join(dist, '.tsbuildinfo'), 'two');
    expect(hasCurrentBundle(dist)).toBe(false);
  } finally {
    rmSync(dist, { recursive: true });
  }
});
