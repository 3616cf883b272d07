import type { TableSettings } from '@cardroom/client';

/** The table does not say why a top-up failed, because every watcher would learn the reason. */
export function stoppedWords({ name }: Pick<TableSettings, 'name'>): string {
  return `Automatic top-up at ${name} has stopped: your wallet, your limits or the table’s buy-ins did not allow the last one.`;
}
