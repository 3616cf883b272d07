import type { TableSettings } from '@cardroom/client';

/** The table does not say which it was, since every watcher would hear. */
export function stoppedWords({ name }: Pick<TableSettings, 'name'>): string {
  return `Automatic top-up at ${name} has stopped: your wallet, your limits or the table’s buy-ins did not allow the last one.`;
}
