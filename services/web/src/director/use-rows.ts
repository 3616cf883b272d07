import { useState } from 'react';

interface Rows<Value> {
  rows: readonly { key: number; value: Value }[];
  values: Value[];
  /** At the end, unless a place is given. */
  add: (value: Value, at?: number) => void;
  change: (key: number, part: Partial<Value>) => void;
  remove: (key: number) => void;
  replace: (values: readonly Value[]) => void;
}

/** The rows of a form. Each keeps its key, and so its focus, as others come and go. */
export function useRows<Value>(initial: readonly Value[]): Rows<Value> {
  const [rows, setRows] = useState(() => initial.map((value, key) => ({ key, value })));
  return {
    rows,
    values: rows.map(({ value }) => value),
    add: (value, at = rows.length) =>
      setRows(rows.toSpliced(at, 0, { key: Math.max(-1, ...rows.map(({ key }) => key)) + 1, value })),
    change: (key, part) =>
      setRows(rows.map((row) => (row.key === key ? { key, value: { ...row.value, ...part } } : row))),
    remove: (key) => setRows(rows.filter((row) => row.key !== key)),
    replace: (values) => setRows(values.map((value, key) => ({ key, value }))),
  };
}
