import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, until } from '../../support/index.js';

const run = (file: string, ...args: string[]) => void execFileSync(file, args, { stdio: 'pipe' });

/** A file system in a file, which can be made to forget what was not synced. It needs root, and Debian's xfsprogs. */
export class Disk {
  private readonly scratch = scratch();
  private readonly image = join(this.scratch.folder, 'disk.img');
  readonly folder = join(this.scratch.folder, 'disk');

  constructor() {
    mkdirSync(this.folder);
    run('truncate', '--size', '4G', this.image);
    run('mkfs.ext4', '-q', this.image);
    this.mount();
    // Postgres runs as another user.
    chmodSync(this.scratch.folder, 0o711);
    chmodSync(this.folder, 0o1777);
  }

  sync(): void {
    run('sync', '--file-system', this.folder);
  }

  /** From this instant nothing more reaches the image: neither files' cached pages nor the journal's. */
  cutPower(): void {
    run('xfs_io', '-x', '-c', 'shutdown', this.folder);
  }

  /** Call it once all who had files open there are dead. */
  async restorePower(): Promise<void> {
    await this.unmount();
    this.mount();
  }

  async remove(): Promise<void> {
    await this.unmount();
    await this.scratch.reaper.reap();
  }

  private mount(): void {
    run('mount', '-o', 'loop', this.image, this.folder);
  }

  private async unmount(): Promise<void> {
    await until(() => (run('umount', this.folder), true), { what: 'the disk to be let go', intervalMs: 200 });
  }
}
