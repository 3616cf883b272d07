import type { NewTournament } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { chips } from '../../chips/amounts.js';
import { Checkbox, ChipsField, FieldRow } from '../../design/field.js';
import { numberOf } from '../../design/form.js';

type ClubTerms = Pick<NewTournament, 'rebuy' | 'addOn' | 'bounty'>;

const REBUY_LEVELS_USUAL = 4;

interface Props {
  initial: ClubTerms;
  isOnline: boolean;
  /** The buy-in that the form holds now. A rebuy or an add-on usually costs the same. */
  buyIn: string;
  /** A rebuy or an add-on gives this many chips, unless another number is typed. */
  startingStack: number;
}

/** Each field is named as the room names it in a refusal, so that the form can point at it. */
export function ClubFields({
  initial: { rebuy, addOn, bounty },
  isOnline,
  buyIn,
  startingStack,
}: Props): ReactNode {
  return (
    <>
      <Optional
        name="rebuy"
        label="Rebuys"
        hint="A player with the starting stack or less may buy more chips."
        isOn={rebuy !== undefined}
      >
        <FieldRow>
          <ChipsField label="A rebuy costs" name="rebuy.cost" required defaultValue={rebuy?.cost ?? buyIn} />
          <ChipsField
            label="Chips for a rebuy"
            name="rebuy.chips"
            min={1}
            placeholder={chips(startingStack)}
            defaultValue={rebuy?.chips}
          />
          <ChipsField
            label="Last level for rebuys"
            name="rebuy.throughLevel"
            required
            min={1}
            max={200}
            defaultValue={rebuy?.throughLevel ?? REBUY_LEVELS_USUAL}
          />
          <ChipsField
            label="Most for a player"
            name="rebuy.max"
            min={1}
            max={100}
            placeholder="100"
            defaultValue={rebuy?.max}
          />
          {isOnline && (
            <ChipsField
              label="Seconds to decide"
              name="rebuy.offerSeconds"
              min={1}
              max={120}
              placeholder="20"
              defaultValue={rebuy?.offerSeconds}
            />
          )}
        </FieldRow>
      </Optional>
      <Optional
        name="addOn"
        label="Add-on"
        hint="Everyone may buy chips once, in the first break after the rebuys."
        isOn={addOn !== undefined}
      >
        <FieldRow>
          <ChipsField
            label="The add-on costs"
            name="addOn.cost"
            required
            defaultValue={addOn?.cost ?? buyIn}
          />
          <ChipsField
            label="Chips for the add-on"
            name="addOn.chips"
            min={1}
            placeholder={chips(startingStack)}
            defaultValue={addOn?.chips}
          />
        </FieldRow>
      </Optional>
      <Optional
        name="bounty"
        label="Bounties"
        hint="Each player pays one on top of the buy-in. It goes to whoever knocks them out."
        isOn={bounty !== undefined}
      >
        <ChipsField
          label="Bounty on each player"
          name="bounty.amount"
          required
          min={1}
          defaultValue={bounty?.amount}
        />
        <Checkbox
          name="bounty.progressive"
          label="Progressive"
          hint="Half is paid at once, and half goes on the winner’s own head."
          defaultChecked={bounty?.progressive}
        />
      </Optional>
    </>
  );
}

interface OptionalProps {
  name: keyof ClubTerms;
  label: string;
  hint: string;
  isOn: boolean;
  children: ReactNode;
}

function Optional({ isOn: isOnAtFirst, children, ...box }: OptionalProps): ReactNode {
  const [isOn, setOn] = useState(isOnAtFirst);
  return (
    <>
      <Checkbox {...box} checked={isOn} onChange={setOn} />
      {isOn && children}
    </>
  );
}

/** `blankChips` stands for the chips of a rebuy or an add-on that were left blank. */
export function clubTermsIn(data: FormData, blankChips: number): ClubTerms {
  const required = (name: string): number => numberOf(data, name) ?? 0;
  const rebuy = {
    cost: required('rebuy.cost'),
    chips: numberOf(data, 'rebuy.chips') ?? blankChips,
    throughLevel: required('rebuy.throughLevel'),
    max: numberOf(data, 'rebuy.max'),
    offerSeconds: numberOf(data, 'rebuy.offerSeconds'),
  };
  const addOn = { cost: required('addOn.cost'), chips: numberOf(data, 'addOn.chips') ?? blankChips };
  const bounty = { amount: required('bounty.amount'), progressive: data.has('bounty.progressive') };
  return {
    rebuy: data.has('rebuy') ? rebuy : undefined,
    addOn: data.has('addOn') ? addOn : undefined,
    bounty: data.has('bounty') ? bounty : undefined,
  };
}
