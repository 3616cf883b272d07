import type { ReactNode } from 'react';
import { chips, counted } from '../chips/amounts.js';
import type { Wanted } from './columns.js';
import type { Correction, Draft, CorrectedRows } from './draft.js';

const SHOWN_MAX = 200;

interface Props {
  wanted: Wanted;
  rows: CorrectedRows;
  unit: 'Row' | 'Line';
  /** By line, where the room knows someone by another name than the sheet's. */
  knownAs: ReadonlyMap<number, string> | undefined;
  corrections: Draft['corrections'];
  onCorrect: (line: number, correction: Correction) => void;
}

export function SheetPreview({ wanted, rows, unit, knownAs, corrections, onCorrect }: Props): ReactNode {
  const { entries, doubtful } = rows;
  const total = entries.reduce((sum, entry) => sum + entry.chips, 0);
  const withNone = total > 0 ? entries.filter((entry) => entry.chips === 0).length : 0;
  return (
    <>
      {entries.length > 0 && (
        <section className="stack tight">
          <h3>
            {counted(entries.length, 'name')} read{wanted.chips && `, with ${counted(total, 'chip')} in all`}
          </h3>
          {withNone > 0 && <p className="soft">No chips go to {chips(withNone)} of them.</p>}
          <ul className="read-names" aria-label="Names read" tabIndex={0}>
            {entries.slice(0, SHOWN_MAX).map((entry) => (
              <li key={entry.line}>
                <bdi>{knownAs?.get(entry.line) ?? entry.name}</bdi>
                {wanted.chips && <b> · {chips(entry.chips)}</b>}
              </li>
            ))}
            {entries.length > SHOWN_MAX && <li>and {chips(entries.length - SHOWN_MAX)} more</li>}
          </ul>
        </section>
      )}
      {doubtful.length > 0 && (
        <section className="stack tight">
          <h3>{counted(doubtful.length, 'row')} in doubt</h3>
          <ul className="doubtful-rows" aria-label="Rows in doubt">
            {doubtful.slice(0, SHOWN_MAX).map(({ line, text, reason, isLeftOut, ...read }) => {
              const { name = '', chips: typed = '' } = corrections[line] ?? {};
              const row = `${unit.toLowerCase()} ${line}`;
              return (
                <li key={line}>
                  <div>
                    <p className="clipped">
                      {unit} {line}: <bdi>{text.slice(0, 200)}</bdi>
                    </p>
                    <p className="soft">{isLeftOut ? reason : 'It is read as you have put it.'}</p>
                  </div>
                  <div className="corrections">
                    <input
                      className="input"
                      aria-label={`Enter ${row} as`}
                      placeholder={wanted.chips ? 'Name' : 'Left out, unless named'}
                      maxLength={wanted.nameLengthMax}
                      value={name}
                      onChange={({ target }) => onCorrect(line, { name: target.value, chips: typed })}
                    />
                    {wanted.chips && (
                      <input
                        className="input"
                        aria-label={`Chips for ${row}`}
                        placeholder={name && read.chips !== undefined ? chips(read.chips) : 'Chips'}
                        inputMode="numeric"
                        maxLength={20}
                        value={typed}
                        onChange={({ target }) => onCorrect(line, { name, chips: target.value })}
                      />
                    )}
                  </div>
                </li>
              );
            })}
          </ul>
          {doubtful.length > SHOWN_MAX && (
            <p className="soft">
              And {chips(doubtful.length - SHOWN_MAX)} more, all left out. Is the right column chosen?
            </p>
          )}
        </section>
      )}
    </>
  );
}
