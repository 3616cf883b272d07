import type { ReactNode } from 'react';
import { Check, FieldRow, SelectField } from '../../design/field.js';
import { Notice } from '../../design/notice.js';
import { counted } from '../../tournaments/tournament-words.js';
import type { Choice, PlayerList } from './player-list.js';

const SHOWN_MAX = 200;

/** By line: the name that the director gave a doubtful row. */
export type Corrections = Readonly<Partial<Record<number, string>>>;

export function ColumnChoice({
  list,
  onChange,
}: {
  list: PlayerList;
  onChange: (part: Choice) => void;
}): ReactNode {
  const { columns, nameColumns, hasHeading, doubtful } = list;
  const [first, second] = nameColumns === 'line' ? [] : nameColumns;
  const options = Object.fromEntries(
    columns.map((words, at) => [`at ${at}`, `Column ${at + 1}: ${words.slice(0, 30)}`]),
  );
  const keyOf = (column: number | undefined): string => (column === undefined ? '' : `at ${column}`);
  const choose = (...keys: string[]): void =>
    onChange({
      nameColumns: keys[0] === 'line' ? 'line' : keys.filter(Boolean).map((key) => Number(key.slice(3))),
    });
  return (
    <>
      {nameColumns.length === 0 && (
        <Notice tone="brass">The list does not show which column has the names.</Notice>
      )}
      {(columns.length > 1 || doubtful.length > 0 || first === undefined) && (
        <FieldRow>
          <SelectField
            label="The name is"
            options={{
              ...(nameColumns.length === 0 && { '': 'Choose…' }),
              ...options,
              line: 'The whole line',
            }}
            value={nameColumns === 'line' ? 'line' : keyOf(first)}
            onChange={({ target }) => choose(target.value)}
          />
          {first !== undefined && columns.length > 1 && (
            <SelectField
              label="Followed by"
              options={{ '': 'Nothing', ...options }}
              value={keyOf(second)}
              onChange={({ target }) => choose(keyOf(first), target.value)}
            />
          )}
        </FieldRow>
      )}
      <Check
        label="The list has a row of headings"
        checked={hasHeading}
        onChange={({ target }) => onChange({ hasHeading: target.checked })}
      />
    </>
  );
}

interface Props {
  list: PlayerList;
  corrections: Corrections;
  onCorrect: (line: number, name: string) => void;
}

export function ListPreview({ list: { players, doubtful }, corrections, onCorrect }: Props): ReactNode {
  return (
    <>
      {players.length > 0 && (
        <section className="stack tight">
          <h3>{counted(players.length, 'name')} read</h3>
          <ul className="read-names" aria-label="Names read" tabIndex={0}>
            {players.slice(0, SHOWN_MAX).map(({ line, name }) => (
              <li key={line}>
                <bdi>{name}</bdi>
              </li>
            ))}
            {players.length > SHOWN_MAX && <li>and {players.length - SHOWN_MAX} more</li>}
          </ul>
        </section>
      )}
      {doubtful.length > 0 && (
        <section className="stack tight">
          <h3>{counted(doubtful.length, 'row')} in doubt</h3>
          <ul className="doubtful-rows" aria-label="Rows in doubt">
            {doubtful.slice(0, SHOWN_MAX).map(({ line, text, reason }) => (
              <li key={line}>
                <div>
                  <p className="clipped">
                    Line {line}: <bdi>{text.slice(0, 200)}</bdi>
                  </p>
                  <p className="soft">{reason}</p>
                </div>
                <input
                  className="input"
                  aria-label={`Enter line ${line} as`}
                  placeholder="Left out, unless named"
                  maxLength={60}
                  value={corrections[line] ?? ''}
                  onChange={({ target }) => onCorrect(line, target.value)}
                />
              </li>
            ))}
          </ul>
          {doubtful.length > SHOWN_MAX && (
            <p className="soft">
              And {doubtful.length - SHOWN_MAX} more, all left out. Is the right column chosen?
            </p>
          )}
        </section>
      )}
    </>
  );
}
