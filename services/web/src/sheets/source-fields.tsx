import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { counted } from '../chips/amounts.js';
import { Field, ListField, SelectField } from '../design/field.js';
import { Failure, Notice } from '../design/notice.js';
import type { Wanted } from './columns.js';
import { type Draft, draftOf, plainTab } from './draft.js';
import { CODE_PAGES, type CodePage, linesInDoubt, textIn } from './file-text.js';
import { openFile, TEXT_BYTES_MAX } from './open-file.js';

interface Props {
  wanted: Wanted;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

/** Where the rows come from: pasted text or a file, and then its code page or one of its sheets. */
export function SourceFields({ wanted, draft, onChange }: Props): ReactNode {
  const { source, tab, choice } = draft;
  const { text = '', stored } = 'text' in source ? source : {};

  const open = async (file: File): Promise<void> => {
    // If this file cannot be read, the one before it must not be taken for it.
    onChange(draftOf({ text: '' }));
    const opened = await openFile(file);
    onChange({ ...draftOf(opened), tab: plainTab(opened, wanted) });
  };
  const opening = useMutation({ mutationFn: open });

  return (
    <>
      {'text' in source && (
        <ListField
          label={`Paste ${wanted.chips ? 'cells' : 'names, or cells'} from a spreadsheet`}
          rows={5}
          maxLength={TEXT_BYTES_MAX}
          placeholder={wanted.chips ? 'Name, Chips\nAnn Lee, 5000' : 'One player on each line'}
          value={text}
          onChange={(typed) => onChange({ ...draftOf({ text: typed }), choice: typed ? choice : {} })}
        />
      )}
      <Field
        label={`${'text' in source ? 'Or choose' : 'Choose'} an xlsx, CSV or text file`}
        type="file"
        // The input is cleared, so that choosing the same file again after mending it counts as a change.
        onClick={({ currentTarget }) => (currentTarget.value = '')}
        onInput={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file && !opening.isPending) opening.mutate(file);
        }}
      />
      <Failure error={opening.error} />
      {stored && (
        <>
          <Notice tone="brass">This file does not say how its letters are stored. {checkWords(text)}</Notice>
          <SelectField
            label="Read its letters as"
            options={CODE_PAGES}
            value={stored.codePage}
            onChange={(codePage: CodePage) => {
              const { bytes } = stored;
              onChange({ ...draft, source: { text: textIn(codePage, bytes), stored: { bytes, codePage } } });
            }}
          />
        </>
      )}
      {'tabs' in source && (source.tabs.length > 1 || source.tabs[0]?.isHidden) && (
        <>
          {tab === undefined && <Notice tone="brass">The workbook does not show which sheet to read.</Notice>}
          <SelectField
            label="Sheet"
            options={{
              ...(tab === undefined && { '': 'Choose…' }),
              ...Object.fromEntries(
                source.tabs.map(({ name, isHidden }, at) => [
                  `at ${at}`,
                  isHidden ? `${name} (hidden)` : name,
                ]),
              ),
            }}
            value={tab === undefined ? '' : `at ${tab}`}
            onChange={(key) => onChange({ ...draftOf(source), tab: Number(key.slice(3)) })}
          />
        </>
      )}
    </>
  );
}

function checkWords(text: string): string {
  const [first, ...others] = linesInDoubt(text);
  if (!first) return '';
  const more = others.length > 0 ? `, and ${counted(others.length, 'more line')}` : '';
  return `Check line ${first.line}, “${first.text.slice(0, 60)}”${more}.`;
}
