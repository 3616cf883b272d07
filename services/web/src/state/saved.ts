import { useState } from 'react';

/** What this browser remembers. Storage may be switched off or full; the page then works without a memory. */
export function readSaved(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`cardroom.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(`cardroom.${key}`, JSON.stringify(value));
  } catch {
    // Storage is off or full, so the value is not remembered.
  }
}

/** State that starts as this browser last left it. What was saved may be anything, so its reader checks it. */
export function useSaved(key: string): [unknown, (value: unknown) => void] {
  const [value, setValue] = useState(() => readSaved(key));
  const keep = (next: unknown): void => {
    setValue(next);
    save(key, next);
  };
  return [value, keep];
}
