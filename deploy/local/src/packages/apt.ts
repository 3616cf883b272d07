import { existsSync, readFileSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { LaunchError, messageOf } from '../launch-error.js';
import { run } from '../processes/child.js';
import { entriesOf, onPath } from '../processes/programs.js';
import type { Reaper } from '../processes/reaper.js';

const DEBIAN_KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';

// Libraries that only scripts need, or Postgres's JIT compiler, which is off.
const NEEDLESS_LIBRARY = /^lib(llvm|z3|perl|pam-|nss-)|-perl$/;

export function hasApt(env: NodeJS.ProcessEnv): boolean {
  return ['apt-get', 'dpkg-deb'].every((name) => onPath(name, env));
}

export function systemRelease(): string | undefined {
  if (!existsSync('/etc/os-release')) return undefined;
  return /^VERSION_CODENAME="?(\w+)/m.exec(readFileSync('/etc/os-release', 'utf8'))?.[1];
}

/** Lets programs unpacked under `root` find the shared libraries that were unpacked with them. */
export function libraryPath(root: string): string {
  const libraries = ['usr/lib', 'lib'].flatMap((folder) => entriesOf(join(root, folder), /-linux-/));
  return libraries
    .flatMap((folder) => [folder, join(folder, 'pulseaudio')])
    .filter(existsSync)
    .join(delimiter);
}

/** apt with lists of its own. It needs no privilege, runs no package's scripts and changes nothing outside. */
export class PrivateApt {
  private updateFault: string | undefined;

  private constructor(
    private readonly folder: string,
    private readonly env: NodeJS.ProcessEnv,
    private readonly reaper: Reaper,
  ) {}

  /** Reads the system's sources, or else another Debian release from the mirror that they name. */
  static async open(
    folder: string,
    env: NodeJS.ProcessEnv,
    reaper: Reaper,
    release?: string,
  ): Promise<PrivateApt> {
    const apt = new PrivateApt(folder, env, reaper);
    await mkdir(join(folder, 'lists/partial'), { recursive: true });
    await mkdir(join(folder, 'archives/partial'), { recursive: true });
    const settings = [
      `Dir::State::Lists "${folder}/lists";`,
      `Dir::Cache "${folder}";`,
      'Dir::Cache::pkgcache "pkgcache.bin";',
      'Debug::NoLocking "true";',
      'Acquire::Languages "none";',
      'Acquire::Retries "1";',
      'Acquire::IndexTargets::deb::DEP-11::DefaultEnabled "false";',
      'Acquire::IndexTargets::deb::Contents-deb::DefaultEnabled "false";',
      ...['Pre-Invoke', 'Post-Invoke', 'Post-Invoke-Success'].map((hook) => `#clear APT::Update::${hook};`),
    ];
    await apt.configure(settings);
    if (release !== undefined) {
      const source = `deb [signed-by=${DEBIAN_KEYRING}] ${await apt.systemMirror()} ${release} main\n`;
      await writeFile(join(folder, 'sources.list'), source);
      await apt.configure([
        ...settings,
        `Dir::Etc::SourceList "${folder}/sources.list";`,
        'Dir::Etc::SourceParts "-";',
      ]);
    }
    // One dead source fails the update though the others may work. Keep the reason, to show if a later command fails.
    await apt.tool('apt-get', ['update']).then(
      (output) => (apt.updateFault = /^W: Failed to fetch.*/m.exec(output)?.[0]),
      (error: unknown) => (apt.updateFault = messageOf(error)),
    );
    return apt;
  }

  /** The first package that `name` depends on and the pattern matches. */
  async dependencyOf(name: string, pattern: RegExp): Promise<string> {
    const words = (await this.query('apt-cache', ['depends', name])).split(/\s+/);
    const found = words.find((word) => pattern.test(word));
    if (found === undefined) throw new LaunchError(`apt's package ${name} leads to no program.`);
    return found;
  }

  /** The shared libraries that these packages need and the machine lacks. */
  async missingLibraries(names: readonly string[]): Promise<string[]> {
    const plan = await this.query('apt-get', ['install', '--simulate', '--no-install-recommends', ...names]);
    // A version in brackets marks an upgrade, and the machine's C library must stay with its own loader.
    const wanted = plan.match(/(?<=^Inst )z?lib\S+(?= \()/gm) ?? [];
    return wanted.filter((name) => !NEEDLESS_LIBRARY.test(name));
  }

  async unpack(names: readonly string[], root: string): Promise<void> {
    await this.query('apt-get', ['download', ...names]);
    for (const file of await readdir(this.folder)) {
      if (!file.endsWith('.deb')) continue;
      await this.run('dpkg-deb', ['-x', file, root]);
      await rm(join(this.folder, file));
    }
  }

  private async systemMirror(): Promise<string> {
    const targets = await this.tool('apt-get', [
      'indextargets',
      '--no-release-info',
      '--format',
      '$(RELEASE) $(COMPONENT) $(REPO_URI)',
    ]);
    const mirror = new RegExp(`^(?:${systemRelease() ?? ''}|(?:old)*stable) main (\\S+)`, 'm').exec(
      targets,
    )?.[1];
    if (mirror === undefined) throw new LaunchError("apt's sources name no Debian mirror.");
    return mirror;
  }

  private async configure(settings: readonly string[]): Promise<void> {
    await writeFile(join(this.folder, 'apt.conf'), `${settings.join('\n')}\n`);
  }

  private async query(file: string, args: readonly string[]): Promise<string> {
    try {
      return await this.tool(file, args);
    } catch (error) {
      if (this.updateFault === undefined) throw error;
      throw new LaunchError(`${messageOf(error)}, after ${this.updateFault}`);
    }
  }

  private tool(file: string, args: readonly string[]): Promise<string> {
    return this.run(file, ['-c', join(this.folder, 'apt.conf'), ...args]);
  }

  private run(file: string, args: readonly string[]): Promise<string> {
    return run({ name: file, file, args, cwd: this.folder, env: { ...this.env, LC_ALL: 'C' } }, this.reaper);
  }
}
