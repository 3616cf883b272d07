import { useState } from 'react';
import type { TableAmounts } from '../../chips/table-amounts.js';
import type { Wager } from '../../play/bet-sizes.js';

export interface BetSize {
  /** In chips; null while what is typed is not a number. */
  wanted: number | null;
  /** What the box shows. */
  text: string;
  choose: (chips: number) => void;
  type: (text: string) => void;
}

/** The size is kept in chips, so that a preset or an all-in stays exact where big blinds cannot write it. */
export function useBetSize(wager: Wager | null, amounts: TableAmounts): BetSize {
  const [{ wanted, typed }, set] = useState<{
    wanted: number | null;
    typed?: Pick<TableAmounts, 'unit'> & { text: string };
  }>({ wanted: wager?.min ?? null });
  const type = (text: string): void => {
    // The least and the most are shown cut to hundredths of a big blind. Typed as shown, they mean themselves.
    const limit = [wager?.max, wager?.min].find((end) => end && amounts.typed(end) === text.trim());
    set({ wanted: limit ?? amounts.parse(text), typed: { text, unit: amounts.unit } });
  };
  const written = wanted === null ? '' : amounts.typed(wanted);
  return {
    wanted,
    text: typed?.unit === amounts.unit ? typed.text : written,
    choose: (chips) => set({ wanted: chips }),
    type,
  };
}
