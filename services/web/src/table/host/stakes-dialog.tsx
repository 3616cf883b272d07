import type { TableChange, TableView } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Confirm } from '../../design/confirm.js';
import { ChipsField, FieldRow } from '../../design/field.js';
import { numberOf } from '../../design/form.js';
import { BuyInFields } from '../../games/buy-in-fields.js';
import { bigBlindName, hasBlinds } from '../../games/game-words.js';
import { HouseOptionFields, houseOptionsIn } from '../../games/house-option-fields.js';
import { entriesOf } from '../../games/mixes.js';
import { client } from '../../state/client.js';

export function StakesDialog({ view, onClose }: { view: TableView; onClose: () => void }): ReactNode {
  // A mix may move on to a game with another ante while the dialog is open.
  const [now] = useState(() => ({ ante: view.stakes.ante, ...(view.nextSettings ?? view.settings) }));
  const [bigBlindText, setBigBlindText] = useState(String(now.bigBlind));
  const bigBlind = Number(bigBlindText);
  const unit = bigBlindName(now.gameType);
  const entries = entriesOf(view.mixedGame ?? { variants: [view.gameType], limit: view.stakes.limit });

  const change = (data: FormData): Promise<unknown> => {
    const buyIns = { minBuyIn: numberOf(data, 'minBuyIn'), maxBuyIn: numberOf(data, 'maxBuyIn') ?? null };
    const isRestaked = bigBlind !== now.bigBlind;
    const asked: TableChange = {
      bigBlind,
      smallBlind: numberOf(data, 'smallBlind') ?? (isRestaked ? Math.floor(bigBlind / 2) : now.smallBlind),
      ante: numberOf(data, 'ante') ?? 0,
      bringIn: numberOf(data, 'bringIn') ?? now.bringIn,
      actionSeconds: numberOf(data, 'actionSeconds'),
      rejoinSeconds: numberOf(data, 'rejoinSeconds') ?? 0,
      ...buyIns,
      ...houseOptionsIn(data),
    };
    // Only what was altered is sent, so that an ante that follows from the blinds goes on following them.
    // With new blinds the buy-ins go as they are shown, or the room would choose its own.
    const changes = { ...alteredIn(asked, now), ...(isRestaked && buyIns) };
    return Object.keys(changes).length > 0
      ? client.api.changeTable({ id: view.tableId, ...changes })
      : Promise.resolve();
  };
  return (
    <Confirm title="Change stakes" action="Apply from the next hand" onSubmit={change} onClose={onClose}>
      <FieldRow>
        {hasBlinds(now.gameType) && (
          <ChipsField label="Small blind" name="smallBlind" required defaultValue={now.smallBlind} />
        )}
        <ChipsField
          label={unit}
          name="bigBlind"
          required
          min={1}
          value={bigBlindText}
          onChange={setBigBlindText}
        />
        <ChipsField label="Ante" name="ante" placeholder="None" defaultValue={now.ante} />
        {now.bringIn !== undefined && (
          <ChipsField label="Bring-in" name="bringIn" required min={1} defaultValue={now.bringIn} />
        )}
      </FieldRow>
      <BuyInFields bigBlind={bigBlind} unit={unit} scale={now} />
      <FieldRow>
        <ChipsField
          label="Seconds to act"
          name="actionSeconds"
          required
          step="any"
          max={300}
          defaultValue={now.actionSeconds}
        />
        <ChipsField
          label="Rejoin rule, seconds"
          name="rejoinSeconds"
          placeholder="None"
          defaultValue={now.rejoinSeconds}
        />
      </FieldRow>
      <HouseOptionFields entries={entries} bigBlind={bigBlind} initial={now} />
    </Confirm>
  );
}

function alteredIn(asked: TableChange, now: TableChange): TableChange {
  const before: TableChange = { straddle: null, runItTwice: false, ...now };
  const { bombPot, ...figures } = asked;
  const isSameBombPot = (['everyHands', 'ante', 'boards'] as const).every(
    (term) => bombPot?.[term] === now.bombPot?.[term],
  );
  return {
    ...Object.fromEntries(
      Object.entries(figures).filter(([name, value]) => value !== before[name as keyof TableChange]),
    ),
    ...(!isSameBombPot && { bombPot }),
  };
}
