import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/index.js';
import { ROOT } from '../support/root.js';

const ENTRY_POINT = 'deploy/image/cardroom';

test.each([ENTRY_POINT, 'tests/releases/0.1.0/backup/SHA256SUMS'])(
  'a checkout on Windows leaves %s with LF',
  (path) => {
    const args = ['-c', 'core.autocrlf=true', 'cat-file', '--filters', `HEAD:${path}`];
    expect(execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' })).toMatch(/^[^\r]+\n$/);
  },
);

test('the image can run an entry point that was copied with CRLF and no permission to run', async () => {
  const { folder, reaper } = scratch();
  const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
  mkdirSync(join(folder, 'bin'));
  writeFileSync(join(folder, 'bin/cardroom'), read(ENTRY_POINT).replaceAll('\n', '\r\n'), { mode: 0o644 });
  const [, step] = /^RUN (.*bin\/cardroom)$/m.exec(read('deploy/Dockerfile'))!;
  execFileSync('sh', ['-c', step!], { cwd: folder });

  expect(() => execFileSync(join(folder, 'bin/cardroom'), ['serve', 'nothing'], { stdio: 'pipe' })).toThrow(
    'serve takes',
  );
  await reaper.reap();
});
