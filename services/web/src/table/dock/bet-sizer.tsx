import type { ReactNode, RefObject } from 'react';
import type { TableAmounts } from '../../chips/table-amounts.js';
import { Button } from '../../design/button.js';
import { amountAt, positionOf, type Preset, SLIDER_STEPS, type Wager } from '../../play/bet-sizes.js';
import type { BetSize } from './use-bet-size.js';
import './bet-sizer.css';

const NUDGES: Partial<Record<string, number>> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

interface Props {
  wager: Wager;
  presets: readonly Preset[];
  unit: number;
  amounts: TableAmounts;
  size: BetSize;
  /** null while what is typed is not a legal amount. */
  amount: number | null;
  box: RefObject<HTMLInputElement | null>;
  onNudge: (bigBlinds: number) => void;
  onSubmit: () => void;
  children: ReactNode;
}

export function BetSizer(props: Props): ReactNode {
  const { wager, presets, unit, amounts, size, amount, box, onNudge, onSubmit, children } = props;
  // Several fractions may come to the same amount; only one is lit.
  const chosen = amount === wager.max ? presets.at(-1) : presets.find((preset) => preset.amount === amount);
  return (
    <div className="bet-sizer cluster">
      <div className="bet-presets">
        {presets.map((preset) => (
          <Button
            key={preset.label}
            size="small"
            aria-pressed={preset === chosen}
            title={amounts.full(preset.amount)}
            onClick={() => size.choose(preset.amount)}
          >
            {preset.label}
            {preset.label.length === 1 && <span className="spoken"> pot</span>}
          </Button>
        ))}
        {children}
      </div>
      <input
        type="range"
        aria-label="Bet size"
        aria-valuetext={amounts.full(amount ?? wager.min)}
        max={SLIDER_STEPS}
        value={positionOf(wager, amount ?? wager.min)}
        onChange={({ target }) => size.choose(amountAt(wager, target.valueAsNumber, unit))}
        onKeyDown={(event) => {
          // One step of the slider may round back to the same amount, so the arrows move by big blinds.
          const nudge = NUDGES[event.key];
          if (!nudge) return;
          event.preventDefault();
          onNudge(nudge);
        }}
      />
      <input
        ref={box}
        className="input figure"
        inputMode={amounts.unit ? 'decimal' : 'numeric'}
        enterKeyHint="go"
        autoComplete="off"
        aria-label={`Amount, from ${amounts.full(wager.min)} to ${amounts.full(wager.max)}`}
        aria-invalid={amount === null}
        value={size.text}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => size.type(target.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Enter') onSubmit();
          if (key === 'Escape') currentTarget.blur();
        }}
      />
      {amounts.unit && (
        <span className="soft" aria-hidden>
          {amounts.unit}
        </span>
      )}
    </div>
  );
}
