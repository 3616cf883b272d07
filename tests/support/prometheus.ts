import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findDebianPrograms } from './debian-programs.js';

export function findPrometheus(env = process.env): Promise<{ prometheus: string; promtool: string }> {
  return findDebianPrograms(
    {
      title: 'Prometheus',
      names: ['prometheus', 'promtool'],
      async unpack(apt, root) {
        await apt.unpack(['prometheus'], root);
        // From Debian 13 it is a package of its own.
        if (!existsSync(join(root, 'usr/bin/promtool'))) await apt.unpack(['promtool'], root);
      },
    },
    env,
  );
}
