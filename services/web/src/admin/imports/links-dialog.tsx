import { type ReactNode, useRef, useState } from 'react';
import { counted } from '../../chips/amounts.js';
import { Button } from '../../design/button.js';
import { CopyButton } from '../../design/copy-button.js';
import { Dialog } from '../../design/dialog.js';
import { Field, ListField } from '../../design/field.js';
import { Notice } from '../../design/notice.js';
import { sameness } from '../../sheets/names.js';
import { client } from '../../state/client.js';
import { download } from '../../state/download.js';
import { useRoomZone } from '../../state/room.js';
import { when } from '../../state/when.js';
import { AskingButton } from '../asking-button.js';
import { csvOf, linesOf, type LinkList } from './link-list.js';

interface Props {
  list: LinkList;
  onRenew: (list: LinkList) => void;
  onClose: () => void;
}

export function LinksDialog({ list, onRenew, onClose }: Props): ReactNode {
  const { id, links, waiting, isPaid, entries } = list;
  const box = useRef<HTMLTextAreaElement>(null);
  const [sought, setSought] = useState('');
  const shown = links.filter(({ player }) => sameness(player.name).includes(sameness(sought)));
  const [first] = links;
  const renew = async (): Promise<void> =>
    onRenew({ ...(await client.api.importLinks({ id, renew: true })), entries });

  const timeZone = useRoomZone() ?? 'UTC';
  return (
    <Dialog title="Links to set a password" onClose={onClose}>
      {!isPaid && <Notice tone="brass">The opening chips will be paid as soon as the wallet answers.</Notice>}
      {first && (
        <>
          <p>
            Send each member their own link, since whoever opens one gets that account. It works once, until{' '}
            {when(first.expiresAt)}.
          </p>
          <Field label="Find a member" type="search" value={sought} onChange={setSought} />
          <ListField label="Names and links" ref={box} rows={6} readOnly value={linesOf(shown)} />
          <Button
            icon="download"
            tone="primary"
            size="large"
            onClick={() => download('member-links.csv', csvOf(list, timeZone))}
          >
            Download {counted(links.length, 'link')} as CSV
          </Button>
          <CopyButton key={sought} field={box} disabled={shown.length === 0}>
            Copy {counted(shown.length, 'link')}
          </CopyButton>
        </>
      )}
      {waiting === 0 && <p>Nobody in this import is waiting to set a password.</p>}
      {waiting > links.length && (
        <Notice tone="info">
          The links of {counted(waiting - links.length, 'member')} have expired or been replaced.
        </Notice>
      )}
      {waiting > 0 && (
        <AskingButton verb="Renew" subject="the links" done="There are new links." act={renew}>
          Those who have yet to set a password get new links, and their old ones stop working.
        </AskingButton>
      )}
    </Dialog>
  );
}
