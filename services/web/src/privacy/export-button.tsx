import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../design/button.js';
import { Icon } from '../design/icon.js';
import { Notice } from '../design/notice.js';
import { download } from '../state/download.js';
import { useAttempt } from '../state/use-attempt.js';

interface Props extends Pick<ComponentProps<typeof Button>, 'size' | 'children'> {
  accountId: string;
  load: () => Promise<string>;
}

/** The file is saved only once all of it has come. */
export function AccountExportButton({ accountId, load, size, children }: Props): ReactNode {
  const { attempt, busy, failure } = useAttempt();
  const save = async (): Promise<void> => download(`account-${accountId}.json`, await load());
  return (
    <>
      <Button size={size} disabled={busy} onClick={() => attempt(save)}>
        <Icon name="download" /> {busy ? 'Gathering…' : children}
      </Button>
      {failure && <Notice tone="loss">{failure}</Notice>}
    </>
  );
}
