import { libraryPath } from '../packages/apt.js';
import type { Program } from './server.js';

/**
 * A server's environment. It inherits no setting and no secret, and logs in English so that the launcher can match its
 * lines.
 */
export function programEnv({ root }: Pick<Program, 'root'>): NodeJS.ProcessEnv {
  const libraries = root === undefined ? process.env.LD_LIBRARY_PATH : libraryPath(root);
  return { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC', ...(libraries && { LD_LIBRARY_PATH: libraries }) };
}
