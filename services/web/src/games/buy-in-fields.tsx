import { type ReactNode, useState } from 'react';
import { counted } from '../chips/amounts.js';
import { ChipsField, FieldRow } from '../design/field.js';

/** Buy-ins, and the big blind that they go with. */
export interface BuyInScale {
  bigBlind: number;
  minBuyIn: number;
  /** null is no cap. */
  maxBuyIn: number | null;
}

/** 40 to 200 big blinds. */
export const USUAL_BUY_INS: BuyInScale = { bigBlind: 1, minBuyIn: 40, maxBuyIn: 200 };

interface Props {
  bigBlind: number;
  /** What the game calls its big blind. */
  unit: string;
  scale: BuyInScale;
}

/** The least and the most buy-in. Each keeps in proportion to the big blind until the host types a figure of their own. */
export function BuyInFields({ bigBlind, unit, scale }: Props): ReactNode {
  const [typed, setTyped] = useState<{ minBuyIn?: string; maxBuyIn?: string }>({});
  const field = (name: 'minBuyIn' | 'maxBuyIn', label: string): ReactNode => {
    const before = scale[name];
    const proposed =
      before === null ? null : Math.ceil((before * (bigBlind || scale.bigBlind)) / scale.bigBlind);
    const value = typed[name] ?? String(proposed ?? '');
    const bigBlinds = Math.floor(Number(value) / bigBlind);
    return (
      <ChipsField
        label={label}
        name={name}
        required={name === 'minBuyIn'}
        placeholder={name === 'maxBuyIn' ? 'No cap' : undefined}
        min={Math.max(1, Math.min(bigBlind, proposed ?? bigBlind))}
        hint={bigBlind > 0 && bigBlinds > 0 ? counted(bigBlinds, unit.toLowerCase()) : undefined}
        value={value}
        onChange={(text) => setTyped({ ...typed, [name]: text })}
      />
    );
  };
  return (
    <FieldRow>
      {field('minBuyIn', 'Least buy-in')}
      {field('maxBuyIn', 'Most buy-in')}
    </FieldRow>
  );
}
