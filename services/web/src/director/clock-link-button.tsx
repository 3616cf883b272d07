import { type ReactNode, useCallback, useState } from 'react';
import { Button } from '../design/button.js';
import { LinkToShare } from '../design/link-to-share.js';
import { Dialog } from '../design/dialog.js';
import { Notice } from '../design/notice.js';
import { Loading } from '../design/page.js';
import { client, useRoom } from '../state/client.js';
import { useAnswer } from '../state/use-answer.js';
import { useAttempt } from '../state/use-attempt.js';

/** Offered only where the room allows such links. */
export function ClockLinkButton({ id }: { id: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!useRoom()?.inside?.clockLinks) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>Link for a TV</Button>
      {isOpen && (
        <Dialog title="The clock on a TV" onClose={() => setOpen(false)}>
          <ClockLink id={id} />
        </Dialog>
      )}
    </>
  );
}

function ClockLink({ id }: { id: string }): ReactNode {
  const [revision, setRevision] = useState(0);
  const link = useAnswer(
    useCallback(() => client.api.clockLink({ id }), [id]),
    revision,
  );
  const { attempt, busy, failure } = useAttempt();
  const ask = (route: 'makeClockLink' | 'withdrawClockLink'): void =>
    attempt(() => client.api[route]({ id }).then(() => setRevision(revision + 1)));
  if (!link.value) return link.failure ? <Notice tone="loss">{link.failure}</Notice> : <Loading />;
  const { code } = link.value;
  return (
    <>
      <p>The link shows this tournament’s clock and nothing else, on a screen that is not signed in.</p>
      {code !== null && (
        <LinkToShare
          label="Clock link"
          hint="It works until you withdraw it."
          link={`${location.origin}/clock#${code}`}
        />
      )}
      {failure && <Notice tone="loss">{failure}</Notice>}
      {code === null ? (
        <Button tone="primary" size="large" disabled={busy} onClick={() => ask('makeClockLink')}>
          Make the link
        </Button>
      ) : (
        <Button tone="danger" disabled={busy} onClick={() => ask('withdrawClockLink')}>
          Withdraw the link
        </Button>
      )}
    </>
  );
}
