import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { Socket } from 'node:net';
import type { Writable } from 'node:stream';

// The input closes when the owner dies. Its last `end` line is the whole list of process groups to end.
const SCRIPT = `
while read -r verb rest; do
  case $verb in
    end) groups=$rest ;;
    remove) set -- "$@" "$rest" ;;
    dismiss) exit ;;
  esac
done
for group in $groups; do kill -INT -"$group"; done
tenths=0
while [ -n "$groups" ] && [ $tenths -lt 50 ]; do
  sleep 0.1
  tenths=$((tenths + 1))
  alive=
  for group in $groups; do kill -0 -"$group" && alive="$alive $group"; done
  groups=$alive
done
for group in $groups; do kill -KILL -"$group"; done
rm -rf -- "$@"
`;

/**
 * Cleans up after this process however it ends, SIGKILL included: a small shell outlives it, ends the
 * processes that it still had, and removes its scratch folders.
 */
export class Reaper {
  private readonly shell: ChildProcessByStdio<Writable, null, null>;
  private readonly ended: Promise<unknown>;
  private readonly groups = new Set<number>();

  constructor(...scratchFolders: string[]) {
    this.shell = spawn('/bin/sh', ['-c', SCRIPT, 'cardroom-reaper', ...scratchFolders], {
      cwd: '/',
      env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}` },
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    this.ended = new Promise((resolve) => this.shell.once('exit', resolve).once('error', resolve));
    // If the reaper's shell dies, this process and its children must go on.
    this.shell.stdin.on('error', () => undefined);
    this.shell.unref();
    if (this.shell.stdin instanceof Socket) this.shell.stdin.unref();
  }

  watch(pid: number): void {
    this.groups.add(pid);
    this.tell();
  }

  forget(pid: number): void {
    this.groups.delete(pid);
    this.tell();
  }

  /** Adds a scratch folder. */
  discard(folder: string): void {
    if (folder.includes('\n')) throw new RangeError('A line break would cut the path short.');
    this.shell.stdin.write(`remove ${folder}\n`);
  }

  /** Cleans up now. */
  async reap(): Promise<void> {
    this.shell.ref();
    this.shell.stdin.end();
    await this.ended;
  }

  /** Ends the reaper without killing or removing anything. */
  async dismiss(): Promise<void> {
    this.shell.stdin.write('dismiss\n');
    await this.reap();
  }

  private tell(): void {
    if (this.shell.stdin.writable) this.shell.stdin.write(`end ${[...this.groups].join(' ')}\n`);
  }
}
