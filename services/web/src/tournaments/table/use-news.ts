import { useEffect, useRef } from 'react';
import { toast } from '../../design/toasts.js';
import { type Known, newsBetween } from './news.js';

export function useNews(view: Known['view'], me: Known['me']): void {
  const known = useRef<Known>({ view, me });
  useEffect(() => {
    for (const words of newsBetween(known.current, { view, me })) toast(words, 'brass');
    known.current = { view, me };
  }, [view, me]);
}
