import type { OpenedDeck } from '@cardroom/fairness';

/** One finished deal, with its whole deck or with what is wrong. */
export type Audited = { readonly handNumber?: number } & (
  | ({ readonly ok: true; readonly dealt: number } & OpenedDeck)
  | { readonly ok: false; readonly fault: string }
);

/** Opens a deal, and reports any error as that deal's fault. */
export function audited(open: () => OpenedDeck & { dealt: number }): Audited {
  try {
    return { ok: true, ...open() };
  } catch (error) {
    return { ok: false, fault: error instanceof Error ? error.message : String(error) };
  }
}

export function insist(holds: boolean, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}
