import { delimiter, join } from 'node:path';
import { libraryPath } from '@cardroom/launcher';
import { findDebianPrograms } from './debian-programs.js';

const PACKAGES = ['systemd', 'libsystemd-shared'];

/** `systemd-analyze`, and the environment in which an unpacked one finds its libraries and the stock units. */
export async function findSystemdAnalyze(
  env = process.env,
): Promise<{ file: string; env: NodeJS.ProcessEnv }> {
  const { 'systemd-analyze': file, root } = await findDebianPrograms(
    {
      title: 'systemd',
      names: ['systemd-analyze'],
      unpack: async (apt, folder) =>
        apt.unpack([...PACKAGES, ...(await apt.missingLibraries(PACKAGES))], folder),
    },
    env,
  );
  if (root === undefined) return { file, env: {} };
  const libraries = libraryPath(root).split(delimiter);
  return {
    file,
    env: {
      LD_LIBRARY_PATH: libraries.flatMap((folder) => [folder, join(folder, 'systemd')]).join(delimiter),
      SYSTEMD_UNIT_PATH: ['lib', 'usr/lib'].map((lib) => join(root, lib, 'systemd/system')).join(delimiter),
    },
  };
}
