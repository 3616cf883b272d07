import type { ReactNode } from 'react';
import { Checkbox, FieldRow, SelectField } from '../design/field.js';
import { Notice } from '../design/notice.js';
import type { Wanted } from './columns.js';
import type { Choice, Reading } from './read-sheet.js';

const UNCHOSEN = { '': 'Choose…' };

interface Props {
  wanted: Wanted;
  reading: Reading;
  choice: Choice;
  hasHidden: boolean;
  onChange: (part: Choice) => void;
}

// The keys are not bare numbers, which an object would sort before its other keys.
const keyOf = (column: number | null | undefined): string =>
  column === undefined ? '' : column === null ? 'none' : `at ${column}`;
const columnOf = (key: string): number | null => (key.startsWith('at ') ? Number(key.slice(3)) : null);

/** Shows which columns are read, and asks for whatever the sheet leaves open. */
export function ColumnChoice({ wanted, reading, choice, hasHidden, onChange }: Props): ReactNode {
  const { columns, nameColumns, chipsColumn, textColumns, hasHeading, doubtful, asksThousands } = reading;
  const [first, second = null] = nameColumns === 'line' ? [] : nameColumns;
  const options = Object.fromEntries(
    columns.map((words, at) => [keyOf(at), `${words.slice(0, 30)} (column ${at + 1})`]),
  );
  const chooseName = (...keys: string[]): void =>
    onChange({ nameColumns: keys[0] === 'line' ? 'line' : keys.flatMap((key) => columnOf(key) ?? []) });
  return (
    <>
      {nameColumns.length === 0 && (
        <Notice tone="brass">The list does not show which column has the names.</Notice>
      )}
      {chipsColumn === undefined && (
        <Notice tone="brass">The list does not show which column has the chips.</Notice>
      )}
      {(columns.length > 1 || doubtful.length > 0 || first === undefined) && (
        <FieldRow>
          <SelectField
            label="The name is"
            options={{
              ...(nameColumns.length === 0 && UNCHOSEN),
              ...options,
              ...(wanted.chips !== 'required' && { line: 'The whole line' }),
            }}
            value={nameColumns === 'line' ? 'line' : keyOf(first)}
            onChange={chooseName}
          />
          {first !== undefined && columns.length > 1 && (
            <SelectField
              label="Followed by"
              options={{ none: 'Nothing', ...options }}
              value={keyOf(second)}
              onChange={(key) => chooseName(keyOf(first), key)}
            />
          )}
          {wanted.chips && (
            <SelectField
              label="The chips are"
              options={{
                ...(chipsColumn === undefined && UNCHOSEN),
                ...options,
                ...(wanted.chips === 'optional' && { none: 'None' }),
              }}
              value={keyOf(chipsColumn)}
              onChange={(key) => onChange({ chipsColumn: columnOf(key) })}
            />
          )}
          {Object.entries(wanted.texts ?? {}).map(([key, { label }]) => (
            <SelectField
              key={key}
              label={label}
              options={{ none: 'None', ...options }}
              value={keyOf(textColumns[key])}
              onChange={(at) => onChange({ textColumns: { ...choice.textColumns, [key]: columnOf(at) } })}
            />
          ))}
        </FieldRow>
      )}
      {(asksThousands || choice.isThousands) && (
        <Checkbox
          label="In this list, 1,000 or 1.000 is a thousand"
          checked={choice.isThousands ?? false}
          onChange={(isOn) => onChange({ isThousands: isOn })}
        />
      )}
      <Checkbox
        label="The list has a row of headings"
        checked={hasHeading}
        onChange={(isOn) => onChange({ hasHeading: isOn })}
      />
      {hasHidden && (
        <Checkbox
          label="Read its hidden rows too"
          checked={choice.readsHidden ?? false}
          onChange={(isOn) => onChange({ readsHidden: isOn })}
        />
      )}
    </>
  );
}
