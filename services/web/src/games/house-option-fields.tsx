import { hasBoard, type Straddle, type TableChange, VARIANT_FACTS } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Checkbox, ChipsField, FieldRow, SelectField } from '../design/field.js';
import { numberOf, textOf } from '../design/form.js';
import { hasBlinds } from './game-words.js';
import { type HouseOptions, STRADDLE_NAMES } from './house-options.js';
import type { MixEntry } from './mixes.js';

/** The ante that a new bomb pot is proposed with. */
const BOMB_POT_BIG_BLINDS = 2;

interface Props {
  /** What the table deals. An option that none of these can use is not offered. */
  entries: readonly MixEntry[];
  bigBlind: number;
  /** The table as it stands, if it is open already. */
  initial?: HouseOptions & { bigBlind: number };
}

/** Straddles, running it twice and bomb pots. `houseOptionsIn` reads them. */
export function HouseOptionFields({ entries, bigBlind, initial }: Props): ReactNode {
  const [hasBombPots, setHasBombPots] = useState(initial?.bombPot !== undefined);
  const [typedAnte, setTypedAnte] = useState<string>();
  const mayStraddle = entries.some(({ variant, limit }) => hasBlinds(variant) && limit !== 'FIXED_LIMIT');
  const hasBoards = entries.some(({ variant }) => hasBoard(VARIANT_FACTS[variant]));
  const proposedAnte = initial?.bombPot
    ? Math.ceil((initial.bombPot.ante * bigBlind) / initial.bigBlind)
    : BOMB_POT_BIG_BLINDS * bigBlind;
  return (
    <>
      {mayStraddle && (
        <SelectField
          label="Straddle"
          name="straddle"
          hint="That player may post two big blinds, and act last."
          options={{ '': 'None', ...STRADDLE_NAMES }}
          defaultValue={initial?.straddle}
        />
      )}
      {hasBoards && (
        <>
          <Checkbox
            name="runItTwice"
            label="Run it twice"
            hint="After an all-in the rest of the board is dealt twice, if all in the pot want that."
            defaultChecked={initial?.runItTwice}
          />
          <Checkbox
            name="bombPot"
            label="Bomb pots"
            hint="Everyone antes, and play starts on the flop."
            checked={hasBombPots}
            onChange={setHasBombPots}
          />
        </>
      )}
      {hasBoards && hasBombPots && (
        <FieldRow>
          <ChipsField
            label="Bomb pot ante"
            name="bombPot.ante"
            required
            min={1}
            value={typedAnte ?? proposedAnte}
            onChange={setTypedAnte}
          />
          <ChipsField
            label="One hand in every"
            name="bombPot.everyHands"
            max={1000}
            placeholder="On your call"
            defaultValue={initial?.bombPot?.everyHands || undefined}
          />
          <SelectField
            label="Boards"
            name="bombPot.boards"
            options={{ 1: 'One', 2: 'Two' }}
            defaultValue={initial?.bombPot?.boards}
          />
        </FieldRow>
      )}
    </>
  );
}

/** An option that is off, or is not offered, is given as off. */
export function houseOptionsIn(data: FormData): Required<Pick<TableChange, keyof HouseOptions>> {
  return {
    straddle: (textOf(data, 'straddle') as Straddle | '') || null,
    runItTwice: data.has('runItTwice'),
    bombPot: data.has('bombPot')
      ? {
          everyHands: numberOf(data, 'bombPot.everyHands') ?? 0,
          ante: numberOf(data, 'bombPot.ante') ?? 0,
          boards: numberOf(data, 'bombPot.boards') ?? 1,
        }
      : null,
  };
}
