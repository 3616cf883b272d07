import type { PointsFormula, PointsRule } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '../../design/button.js';
import { Facts } from '../../design/facts.js';
import { wordsOf } from '../../design/faults.js';
import { ChipsField, Field, FieldRow, SelectField } from '../../design/field.js';
import { FORMULA_WORDS, pointsWords } from '../../seasons/season-words.js';
import { routeQuery } from '../../state/queries.js';
import { useSettled } from '../../state/use-settled.js';
import { ordinal } from '../../tournaments/tournament-words.js';
import { useRows } from '../use-rows.js';
import './points-fields.css';

const FORMULAS: Record<PointsFormula, string> = {
  linear: 'One point a place',
  percent: 'Out of 100',
  square_root: 'Square root',
  table: 'A table of your own',
};
const FIRST_TABLE = { playersMin: 2, points: [10, 7, 5, 3, 2, 1] };
const TABLES_MAX = 10;
const PLACES_SHOWN = 10;
const DECIMAL = { inputMode: 'decimal', step: 0.01, placeholder: 'None' } as const;

type Figures = Record<'perEvent' | 'perKnockout' | 'bestResults', string>;

/** A points rule as it is being typed. */
interface PointsDraft {
  readonly fields: Figures & { formula: PointsFormula };
  readonly edit: (part: Partial<PointsDraft['fields']>) => void;
  readonly tables: ReturnType<typeof useRows<{ playersMin: string; points: string }>>;
  readonly rule: PointsRule;
  /** Why `rule` cannot be sent. */
  readonly fault: string | undefined;
}

function wordsIn(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}

export function usePointsDraft(initial: PointsRule): PointsDraft {
  const [fields, setFields] = useState({
    formula: initial.formula,
    perEvent: String(initial.perEvent ?? ''),
    perKnockout: String(initial.perKnockout ?? ''),
    bestResults: String(initial.bestResults ?? ''),
  });
  const tables = useRows(
    (initial.tables ?? [FIRST_TABLE]).map(({ playersMin, points }) => ({
      playersMin: String(playersMin),
      points: points.join(', '),
    })),
  );
  const typed = fields.formula === 'table' ? tables.values : undefined;
  const stray = typed?.flatMap(({ points }) => wordsIn(points)).find((word) => !/^\d+(\.\d+)?$/.test(word));
  const figure = (name: keyof Figures): number | undefined =>
    fields[name] === '' ? undefined : Number(fields[name]);
  return {
    fields,
    edit: (part) => setFields({ ...fields, ...part }),
    tables,
    rule: {
      formula: fields.formula,
      tables: typed?.map(({ playersMin, points }) => ({
        playersMin: Number(playersMin),
        points: wordsIn(points).map(Number),
      })),
      perEvent: figure('perEvent'),
      perKnockout: figure('perKnockout'),
      bestResults: figure('bestResults'),
    },
    fault: stray && `“${stray}” is not a number of points.`,
  };
}

export function PointsFields({ draft }: { draft: PointsDraft }): ReactNode {
  const { fields, edit } = draft;
  const figure = (
    name: keyof Figures,
  ): { name: string; value: string; onChange: (text: string) => void } => ({
    name: `points.${name}`,
    value: fields[name],
    onChange: (text) => edit({ [name]: text }),
  });
  return (
    <>
      <SelectField<PointsFormula>
        label="Points for a place"
        name="points.formula"
        options={FORMULAS}
        value={fields.formula}
        onChange={(formula) => edit({ formula })}
      />
      {fields.formula === 'table' ? (
        <TableFields {...draft.tables} />
      ) : (
        <p className="soft">{FORMULA_WORDS[fields.formula]}</p>
      )}
      <FieldRow>
        <ChipsField label="For taking part" {...DECIMAL} {...figure('perEvent')} />
        <ChipsField label="For a knockout" {...DECIMAL} {...figure('perKnockout')} />
        <ChipsField
          label="Best results to count"
          min={1}
          max={1000}
          placeholder="All"
          {...figure('bestResults')}
        />
      </FieldRow>
      <Preview rule={draft.rule} fault={draft.fault} />
    </>
  );
}

function TableFields({ rows, values, add, change, remove }: PointsDraft['tables']): ReactNode {
  const last = values.at(-1);
  return (
    <div className="stack tight" data-field="points.tables">
      {rows.map(({ key, value }, index) => (
        <div key={key} className="points-table" role="group" aria-label={`Table ${index + 1}`}>
          <ChipsField
            label="From players"
            name={`points.tables.${index}.playersMin`}
            required
            min={2}
            value={value.playersMin}
            onChange={(playersMin) => change(key, { playersMin })}
          />
          <Field
            label="Points, from first place down"
            name={`points.tables.${index}.points`}
            required
            autoComplete="off"
            value={value.points}
            onChange={(points) => change(key, { points })}
          />
          <IconButton
            icon="close"
            label={`Remove table ${index + 1}`}
            disabled={rows.length === 1}
            onClick={() => remove(key)}
          />
        </div>
      ))}
      {last && rows.length < TABLES_MAX && (
        <Button
          icon="plus"
          onClick={() => add({ ...last, playersMin: String(Number(last.playersMin) + 10) })}
        >
          Add a table for larger fields
        </Button>
      )}
    </div>
  );
}

function Preview({ rule, fault }: Pick<PointsDraft, 'rule' | 'fault'>): ReactNode {
  const [field, setField] = useState('18');
  const asked = useSettled({ points: rule, players: Math.max(2, Number(field)) });
  const { data, failureReason } = useQuery({ ...routeQuery('previewPoints', asked), enabled: !fault });
  const trouble = fault ?? (failureReason && wordsOf(failureReason));
  const places = data?.points
    .slice(0, PLACES_SHOWN)
    .map((points, at) => [ordinal(at + 1), pointsWords(points)] as const);
  return (
    <section className="stack tight" aria-label="Preview">
      <FieldRow>
        <ChipsField label="Preview for a field of" value={field} onChange={setField} />
      </FieldRow>
      {trouble ? (
        <p className="soft">{trouble}</p>
      ) : (
        <Facts className="points-preview" facts={Object.fromEntries(places ?? [])} />
      )}
    </section>
  );
}
