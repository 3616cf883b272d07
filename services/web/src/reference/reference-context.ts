import { createContext, use } from 'react';
import type { Reference } from './entries.js';

export const ReferenceContext = createContext<Reference | null>(null);

export function useReference(): Reference {
  const reference = use(ReferenceContext);
  if (!reference) throw new Error('This belongs inside the reference page.');
  return reference;
}
