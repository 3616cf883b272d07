import { everyItem } from '@cardroom/client';
import { type ReactNode, useCallback, useDeferredValue, useId, useMemo, useState } from 'react';
import { Confirm } from '../../design/confirm.js';
import { Field, SelectField } from '../../design/field.js';
import { Notice } from '../../design/notice.js';
import { toast } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { useAttempt } from '../../state/use-attempt.js';
import { counted } from '../../tournaments/tournament-words.js';
import { useKept } from '../../tournaments/use-kept.js';
import { tidied } from './doubts.js';
import { CODE_PAGES, type CodePage, isWorkbook, linesInDoubt, textIn, textOf } from './file-text.js';
import { ColumnChoice, type Corrections, ListPreview } from './list-preview.js';
import { type Choice, readPlayerList } from './player-list.js';
import './import-dialog.css';

const FILE_BYTES_MAX = 2 * 1024 * 1024;
/** The most that one request takes. */
const NAMES_AT_ONCE = 500;

interface Draft {
  text: string;
  choice: Choice;
  corrections: Corrections;
  /** Of a file that is not Unicode, so that it can be read in another code page. */
  bytes?: Uint8Array;
}

function draftOf(text: string, bytes?: Uint8Array): Draft {
  return { text, bytes, choice: {}, corrections: {} };
}

export function ImportDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const boxId = useId();
  const [draft, setDraft] = useState(draftOf(''));
  const [codePage, setCodePage] = useState<CodePage>('windows-1252');
  const { attempt, failure } = useAttempt();
  const loadEntered = useCallback(() => enteredNames(id), [id]);
  const entered = useKept(id, loadEntered).value;
  const { text, choice, corrections, bytes } = draft;
  const shownText = useDeferredValue(text);
  const list = useMemo(() => readPlayerList(shownText, entered, choice), [shownText, entered, choice]);
  const corrected = list.doubtful.flatMap(({ line }) => tidied(corrections[line] ?? '') || []);
  const names = [...list.players.map(({ name }) => name), ...corrected];

  const open = async (file: File): Promise<void> => {
    const read = await bytesOf(file);
    const { text: written, codePage: guess } = await textOf(read);
    const isInDoubt = guess !== undefined && linesInDoubt(written).length > 0;
    if (isInDoubt) setCodePage(guess);
    setDraft(draftOf(written, isInDoubt ? read : undefined));
  };
  const enter = async (): Promise<void> => {
    if (names.length === 0) throw new Error('There is nobody to enter yet.');
    for (let at = 0; at < names.length; at += NAMES_AT_ONCE)
      await client.api.enterPlayers({ id, names: names.slice(at, at + NAMES_AT_ONCE) });
    toast(`Entered ${counted(names.length, 'player')}.`, 'gain');
  };

  return (
    <Confirm
      title="Enter a list"
      action={`Enter ${counted(names.length, 'player')}`}
      onSubmit={enter}
      onClose={onClose}
    >
      <div className="field list-box">
        <label htmlFor={boxId}>Paste names, or cells from a spreadsheet</label>
        <textarea
          id={boxId}
          className="input"
          rows={5}
          wrap="off"
          maxLength={FILE_BYTES_MAX}
          placeholder="One player on each line"
          value={text}
          onChange={({ target }) =>
            setDraft({ ...draftOf(target.value), choice: target.value ? choice : {} })
          }
        />
      </div>
      <Field
        label="Or choose a CSV or text file"
        type="file"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) attempt(() => open(file));
        }}
      />
      {failure && <Notice tone="loss">{failure}</Notice>}
      {bytes && (
        <>
          <Notice tone="brass">This file does not say how its letters are stored. {checkWords(text)}</Notice>
          <SelectField
            label="Read its letters as"
            options={CODE_PAGES}
            value={codePage}
            onChange={({ target }) => {
              setCodePage(target.value as CodePage);
              setDraft({ ...draft, text: textIn(target.value as CodePage, bytes) });
            }}
          />
        </>
      )}
      {list.columns.length > 0 && (
        <>
          <ColumnChoice
            list={list}
            onChange={(part) => setDraft({ ...draft, choice: { ...choice, ...part } })}
          />
          <ListPreview
            list={list}
            corrections={corrections}
            onCorrect={(line, name) => setDraft({ ...draft, corrections: { ...corrections, [line]: name } })}
          />
        </>
      )}
    </Confirm>
  );
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > FILE_BYTES_MAX) throw new Error(`${file.name} is over 2 MB. Save only the names.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isWorkbook(bytes))
    throw new Error(`${file.name} is a workbook. Save it as CSV, or copy its cells and paste them.`);
  if (bytes.length === 0) throw new Error(`${file.name} is empty.`);
  return bytes;
}

function checkWords(text: string): string {
  const [first, ...others] = linesInDoubt(text);
  if (!first) return '';
  const more = others.length > 0 ? `, and ${counted(others.length, 'more line')}` : '';
  return `Check line ${first.line}, “${first.text.slice(0, 60)}”${more}.`;
}

async function enteredNames(id: string): Promise<string[]> {
  const names: string[] = [];
  for await (const { name, status } of everyItem((cursor) => client.api.tournamentPlayers({ id, cursor })))
    if (status !== 'withdrawn') names.push(name);
  return names;
}
