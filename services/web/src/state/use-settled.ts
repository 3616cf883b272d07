import { useEffect, useState } from 'react';

const TYPING_MS = 300;

/** A value that is fit for JSON, as it was when the typing last paused. It keeps a preview from asking at each letter. */
export function useSettled<Value>(value: Value): Value {
  const text = JSON.stringify(value);
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return JSON.parse(settled) as Value;
}
