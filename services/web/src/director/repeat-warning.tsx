import { type ReactNode, useState } from 'react';
import { counted } from '../chips/amounts.js';
import { Checkbox } from '../design/field.js';
import { textOf } from '../design/form.js';
import { sameness } from '../sheets/names.js';

const NAMES_SHOWN = 3;

/** Those of `names` that are among `known`, or that come twice, whatever their case. */
export function repeatsIn(names: readonly string[], known: readonly string[] = []): string[] {
  const seen = new Set(known.map(sameness));
  return names.filter((name) => {
    const isRepeat = seen.has(sameness(name));
    seen.add(sameness(name));
    return isRepeat;
  });
}

export function namesWords(names: readonly string[]): string {
  const shown = names.slice(0, NAMES_SHOWN).map((name) => `“${name}”`);
  const more = names.length > NAMES_SHOWN ? [counted(names.length - NAMES_SHOWN, 'other')] : [];
  return new Intl.ListFormat('en').format([...shown, ...more]);
}

interface RepeatWarning {
  /** Stops the form's submission with a warning, unless the director has ticked the box for these same names. */
  check: (data: FormData, repeats: readonly string[]) => void;
  /** Goes last in the form. It appears with the warning. */
  box: ReactNode;
}

/** Two people or two tables may share a name, but it is far more often a slip. */
export function useRepeatWarning(thing: 'player' | 'table' | 'blueprint'): RepeatWarning {
  const [warned, setWarned] = useState<string | null>(null);
  const field = `${thing}Repeats`;
  return {
    check: (data, repeats) => {
      const names = namesWords(repeats);
      if (repeats.length === 0 || textOf(data, field) === names) return;
      setWarned(names);
      const already = repeats.length === 1 ? `is already a ${thing}` : `are already ${thing}s`;
      throw new Error(`There ${already} named ${names}. If you mean to have two, tick the box.`);
    },
    box: warned !== null && (
      <Checkbox key={warned} name={field} value={warned} label={`Have two ${thing}s of one name`} />
    ),
  };
}
