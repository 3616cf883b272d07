import type { MemberImport } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { chips, counted } from '../../chips/amounts.js';
import { Button, LinkButton, SendButton } from '../../design/button.js';
import { type Column, mainColumn } from '../../design/data-table.js';
import { Badge } from '../../design/notice.js';
import { Empty } from '../../design/page.js';
import { PagedTable } from '../../design/paged.js';
import { client } from '../../state/client.js';
import { pagesQuery, type PagesQuery } from '../../state/queries.js';
import { when } from '../../state/when.js';
import { AskingButton } from '../asking-button.js';
import { MemberImportDialog } from './import-dialog.js';
import type { LinkList } from './link-list.js';
import { LinksDialog } from './links-dialog.js';

const BUSY_LOOK_MS = 1000;

const IMPORTS: PagesQuery<MemberImport> = {
  ...pagesQuery('imports', {}),
  refetchInterval: ({ state }) =>
    !!state.data?.pages.some(({ items }) => items.some(isUnderWay)) && BUSY_LOOK_MS,
};

const COLUMNS: Column<MemberImport>[] = [
  mainColumn('Import', ({ count, total, at, author, withPassword, erased, isPaid, undo }) => (
    <div className="wrapped">
      <p>
        <b>{counted(count, 'member')}</b>, {counted(total, 'chip')}{' '}
        {!isPaid && <Badge tone="brass">Chips owed</Badge>}
        {undo && <Badge>{undo === 'running' ? 'Undoing…' : 'Undone'}</Badge>}
      </p>
      <p>
        {chips(withPassword)} with a password{erased > 0 && `, ${chips(erased)} erased`}
      </p>
      <p className="soft">
        {when(at)}, by <bdi>{author.name}</bdi>
      </p>
    </div>
  )),
];

function isUnderWay({ isPaid, undo }: MemberImport): boolean {
  return !isPaid || undo === 'running';
}

export function ImportsTab(): ReactNode {
  const [isImporting, setImporting] = useState(false);
  const [links, setLinks] = useState<LinkList | null>(null);
  return (
    <section className="stack">
      <h2>Imports</h2>
      <div className="spread">
        <LinkButton href="/admin/players">Back to players</LinkButton>
        <Button tone="primary" onClick={() => setImporting(true)}>
          Import a spreadsheet
        </Button>
      </div>
      <PagedTable
        query={IMPORTS}
        empty={
          <Empty title="No imports yet">
            A spreadsheet needs a column of names, and may have opening chips and emails. Each member gets a
            link to set a password.
          </Empty>
        }
        label="Imports"
        columns={COLUMNS}
        actions={(row) => <ImportButtons row={row} onLinks={setLinks} />}
        keyOf={({ id }) => id}
      />
      {isImporting && <MemberImportDialog onLinks={setLinks} onClose={() => setImporting(false)} />}
      {links && !isImporting && (
        <LinksDialog list={links} onRenew={setLinks} onClose={() => setLinks(null)} />
      )}
    </section>
  );
}

function ImportButtons({
  row,
  onLinks,
}: {
  row: MemberImport;
  onLinks: (links: LinkList) => void;
}): ReactNode {
  const { id, at, waiting, undo } = row;
  if (waiting === 0 || undo === 'running') return null;
  return (
    <>
      <SendButton
        size="small"
        aria-label={`Links of the import of ${when(at)}`}
        send={() => client.api.importLinks({ id }).then(onLinks)}
      >
        Links
      </SendButton>
      <AskingButton
        verb="Undo"
        subject={`the import of ${when(at)}`}
        done="The import is being undone."
        isDanger
        act={() => client.api.undoImport({ id })}
      >
        This erases up to {counted(waiting, 'account')} with no password yet, and takes back their opening
        chips. Whoever has set a password, or has had other chips, a role or a ban, stays.
      </AskingButton>
    </>
  );
}
