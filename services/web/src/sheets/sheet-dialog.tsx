import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { chips, counted } from '../chips/amounts.js';
import { Confirm } from '../design/confirm.js';
import { Checkbox } from '../design/field.js';
import { Notice } from '../design/notice.js';
import { ColumnChoice } from './column-choice.js';
import type { Wanted } from './columns.js';
import { draftOf, gridIn, applyCorrections } from './draft.js';
import { type Entry, readSheet } from './read-sheet.js';
import { SheetPreview } from './sheet-preview.js';
import { SourceFields } from './source-fields.js';
import { type Checked, useCheck } from './use-check.js';
import './sheet-dialog.css';

const NO_ENTRIES: readonly Entry[] = [];

interface Props<Answer> {
  title: string;
  wanted: Wanted;
  /** The words on the button, for this many rows. */
  action: (count: number, answer: Answer | undefined) => string;
  /** The names that are there already. */
  entered?: readonly string[] | undefined;
  /** Asks the server which rows it would refuse. Those join the rows in doubt. */
  check?: (entries: readonly Entry[]) => Promise<Answer>;
  /** What the server's answer says of the sheet as a whole. */
  warning?: (answer: Answer, entries: readonly Entry[]) => ReactNode;
  /** Choices that the server's answer gives, shown under the rows. */
  afterPreview?: (answer: Answer) => ReactNode;
  onSubmit: (entries: readonly Entry[], data: FormData) => Promise<unknown>;
  onClose: () => void;
  /** Further fields, shown once there are rows to send. */
  children?: ReactNode;
}

/** Takes a pasted list or a file, shows how it was read, and sends the rows that are not in doubt. */
export function SheetDialog<Answer extends Checked>(props: Props<Answer>): ReactNode {
  const { title, wanted, action, entered, check, warning, afterPreview, onSubmit, onClose, children } = props;
  const [draft, setDraft] = useState(draftOf({ text: '' }));
  const shown = useDeferredValue(draft);
  const { source, tab, choice, corrections } = shown;
  const grid = useMemo(() => gridIn(source, tab), [source, tab]);
  const reading = useMemo(() => readSheet(grid, wanted, choice, entered), [grid, wanted, choice, entered]);
  const offered = useMemo(
    () => applyCorrections(reading, grid, corrections).entries,
    [reading, grid, corrections],
  );
  const isTooLong = offered.length > wanted.rowsMax;
  const { answer, failure, isPending } = useCheck(isTooLong ? NO_ENTRIES : offered, check);
  const refused = new Map(answer?.refused.map(({ row, message }) => [row, message]));
  const rows = applyCorrections(reading, grid, corrections, refused);
  const leftOut = rows.doubtful.filter(({ isLeftOut, isAside }) => isLeftOut && !isAside);
  const fault = isTooLong
    ? `The list has ${chips(offered.length)} rows, and the most is ${chips(wanted.rowsMax)}. Split it.`
    : failure;

  const submit = async (data: FormData): Promise<void> => {
    if (fault) throw new Error(fault);
    if (isPending || shown !== draft)
      throw new Error('The list is still being checked. Try again in a moment.');
    if (rows.entries.length === 0) throw new Error('There is nobody to enter yet.');
    await onSubmit(rows.entries, data);
  };

  return (
    <Confirm
      title={title}
      action={isPending ? 'Checking…' : action(rows.entries.length, answer)}
      onSubmit={submit}
      onClose={onClose}
    >
      <div className="stack sheet-dialog">
        <SourceFields wanted={wanted} draft={draft} onChange={setDraft} />
        {reading.columns.length > 0 && (
          <>
            <ColumnChoice
              wanted={wanted}
              reading={reading}
              choice={choice}
              hasHidden={grid.rows.some(({ isHidden }) => isHidden)}
              onChange={(part) => setDraft({ ...draft, choice: { ...draft.choice, ...part } })}
            />
            {answer && warning?.(answer, offered)}
            <SheetPreview
              wanted={wanted}
              rows={rows}
              unit={grid.separator === undefined ? 'Row' : 'Line'}
              knownAs={
                answer?.matches && new Map(answer.matches.map(({ row, player }) => [row, player.name]))
              }
              corrections={draft.corrections}
              onCorrect={(line, correction) =>
                setDraft({ ...draft, corrections: { ...draft.corrections, [line]: correction } })
              }
            />
            {answer && afterPreview?.(answer)}
          </>
        )}
        {reading.hasHeading && grid.rows.length === 1 && (
          <Notice tone="brass">The list has headings, and no row under them.</Notice>
        )}
        {fault && <Notice tone="loss">{fault}</Notice>}
        {wanted.chips && leftOut.length > 0 && rows.entries.length > 0 && (
          // Where chips are paid, nobody is passed over unseen. The key clears the tick when the rows change.
          <Checkbox
            key={leftOut.map(({ line }) => line).join()}
            label={`Leave out ${counted(leftOut.length, 'row')} in doubt`}
            required
          />
        )}
        {rows.entries.length > 0 && children}
      </div>
    </Confirm>
  );
}
