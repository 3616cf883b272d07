import type { AccountRecord, ResetLink } from '@cardroom/client';
import { type ReactNode, useCallback, useState } from 'react';
import { Button } from '../design/button.js';
import { Dialog } from '../design/dialog.js';
import { LinkToShare } from '../design/link-to-share.js';
import { Notice } from '../design/notice.js';
import { toast } from '../design/toasts.js';
import { client } from '../state/client.js';
import { useAnswer } from '../state/use-answer.js';
import { useAttempt } from '../state/use-attempt.js';
import { when } from '../state/when.js';
import { resetLinkOf } from './reset-link.js';

/** For an admin: makes or withdraws the link by which an account sets a password. */
export function ResetLinkButton({ account }: { account: AccountRecord }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" aria-label={`Reset link for ${account.player.name}`} onClick={() => setOpen(true)}>
        Reset link
      </Button>
      {isOpen && <ResetLinkDialog account={account} onClose={() => setOpen(false)} />}
    </>
  );
}

function ResetLinkDialog({ account, onClose }: { account: AccountRecord; onClose: () => void }): ReactNode {
  const { id, name } = account.player;
  const earlier = useAnswer(useCallback(() => client.api.pendingResetLink({ id }), [id])).value?.expiresAt;
  const [link, setLink] = useState<ResetLink>();
  const { attempt, busy, failure } = useAttempt();
  const issue = async (): Promise<void> => setLink(await client.api.issueResetLink({ id }));
  const withdraw = async (): Promise<void> => {
    await client.api.withdrawResetLink({ id });
    toast('The link no longer works.', 'gain');
    onClose();
  };
  return (
    <Dialog title={`Reset link for ${name}`} onClose={onClose}>
      <p>
        Whoever has the link can set this account’s password, so give it to <bdi>{name}</bdi> alone. Using it
        signs them out everywhere else; until then nothing changes.
      </p>
      {account.ban && <Notice tone="brass">It will not work while the account is banned.</Notice>}
      {link ? (
        <LinkToShare
          label="Link"
          hint={`It works once, until ${when(link.expiresAt)}, and is not shown again.`}
          link={resetLinkOf(link.code)}
        />
      ) : (
        <>
          {earlier && (
            <Notice tone="info">An unused link works until {when(earlier)}. A new one replaces it.</Notice>
          )}
          <Button tone="primary" size="large" disabled={busy} onClick={() => attempt(issue)}>
            Make a link
          </Button>
        </>
      )}
      {failure && <Notice tone="loss">{failure}</Notice>}
      {(link ?? earlier) && (
        <Button tone="danger" disabled={busy} onClick={() => attempt(withdraw)}>
          Withdraw the link
        </Button>
      )}
    </Dialog>
  );
}
