import type { ImportCheck, MemberRow } from '@cardroom/client';
import type { ReactNode } from 'react';
import { counted } from '../../chips/amounts.js';
import { SendButton } from '../../design/button.js';
import { ReasonField } from '../../design/field.js';
import { textOf } from '../../design/form.js';
import { Notice } from '../../design/notice.js';
import { change } from '../../design/toasts.js';
import type { Entry } from '../../sheets/read-sheet.js';
import { SheetDialog } from '../../sheets/sheet-dialog.js';
import { MEMBERS } from '../../sheets/uses.js';
import { client } from '../../state/client.js';
import { when } from '../../state/when.js';
import type { LinkList } from './link-list.js';

function rowsOf(entries: readonly Entry[]): MemberRow[] {
  return entries.map(({ line, name, chips }) => ({ row: line, name, chips }));
}

function check(entries: readonly Entry[]): Promise<ImportCheck> {
  return client.api.checkImport({ rows: rowsOf(entries) });
}

interface Props {
  onLinks: (list: LinkList) => void;
  onClose: () => void;
}

export function MemberImportDialog({ onLinks, onClose }: Props): ReactNode {
  const submit = (entries: readonly Entry[], data: FormData): Promise<void> => {
    const made = client.api.importMembers({ rows: rowsOf(entries), reason: textOf(data, 'reason') });
    return change(
      made.then((links) => onLinks({ ...links, entries })),
      `Imported ${counted(entries.length, 'member')}.`,
    );
  };
  const showLinks = async (id: string, entries: readonly Entry[]): Promise<void> => {
    onLinks({ ...(await client.api.importLinks({ id })), entries });
    onClose();
  };

  return (
    <SheetDialog
      title="Import members"
      wanted={MEMBERS}
      action={(count) => `Import ${counted(count, 'member')}`}
      check={check}
      warning={({ importedBefore: before }, entries) =>
        before && (
          <>
            <Notice tone="brass">
              This list has members who were imported on {when(before.at)}. They are left out, so nobody is
              paid twice.
            </Notice>
            <SendButton send={() => showLinks(before.id, entries)}>Show that import’s links</SendButton>
          </>
        )
      }
      onSubmit={submit}
      onClose={onClose}
    >
      <ReasonField
        label="Reason for the chips"
        hint="They are posted as deposits under your name."
        defaultValue="Opening chips"
      />
    </SheetDialog>
  );
}
