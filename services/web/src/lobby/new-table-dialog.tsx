import type { NewTable } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { Confirm } from '../design/confirm.js';
import { Checkbox, ChipsField, Field, FieldRow } from '../design/field.js';
import { numberOf, textOf } from '../design/form.js';
import { BuyInFields, USUAL_BUY_INS } from '../games/buy-in-fields.js';
import { gameIn, useGameDraft } from '../games/game-draft.js';
import { GameFields } from '../games/game-fields.js';
import { bigBlindName, hasBlinds } from '../games/game-words.js';
import { HouseOptionFields, houseOptionsIn } from '../games/house-option-fields.js';
import { seatsMaxOf } from '../games/mixes.js';
import { client, useMe } from '../state/client.js';
import { openTable } from '../table/open-tables.js';
import { MoreOptions } from './more-options.js';

const NUMBERS = [
  ...['maxPlayers', 'ante', 'bringIn', 'minBuyIn', 'maxBuyIn', 'actionSeconds'],
  ...['timeBankTotalSeconds', 'rakePercent', 'rakeCap', 'closeAfterSeconds'],
] as const satisfies (keyof NewTable)[];

export function NewTableDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const me = useMe();
  const game = useGameDraft();
  const { gameType, entries } = game;
  const [bigBlind, setBigBlind] = useState('10');

  const open = async (data: FormData): Promise<void> => {
    const { id, invite } = await client.api.openTable(newTableOf(data));
    navigate(openTable(id, invite).path);
  };
  return (
    <Confirm title="Host a table" action="Open the table" onSubmit={open} onClose={onClose}>
      <Field label="Name" name="name" required maxLength={80} defaultValue={`${me?.name ?? ''}’s table`} />
      <GameFields draft={game} />
      <FieldRow>
        {hasBlinds(gameType) && (
          <ChipsField label="Small blind" name="smallBlind" required defaultValue={5} />
        )}
        <ChipsField
          label={bigBlindName(gameType)}
          name="bigBlind"
          required
          min={1}
          value={bigBlind}
          onChange={setBigBlind}
        />
        <ChipsField
          label="Seats"
          name="maxPlayers"
          required
          min={2}
          max={seatsMaxOf(entries)}
          defaultValue={6}
        />
      </FieldRow>
      <BuyInFields bigBlind={Number(bigBlind)} unit={bigBlindName(gameType)} scale={USUAL_BUY_INS} />
      <Checkbox
        name="isPrivate"
        label="Private"
        hint="Kept out of the lobby, and run by you. Friends join by your link."
        defaultChecked
      />
      <HouseOptionFields entries={entries} bigBlind={Number(bigBlind)} />
      <MoreOptions gameType={gameType} />
    </Confirm>
  );
}

function newTableOf(data: FormData): NewTable {
  const bigBlind = numberOf(data, 'bigBlind') ?? 0;
  const pauseSeconds = numberOf(data, 'pauseSeconds');
  const rejoinMinutes = numberOf(data, 'rejoinMinutes');
  return {
    ...Object.fromEntries(NUMBERS.map((name) => [name, numberOf(data, name)])),
    name: textOf(data, 'name'),
    ...gameIn(data),
    ...houseOptionsIn(data),
    smallBlind: numberOf(data, 'smallBlind') ?? Math.floor(bigBlind / 2),
    bigBlind,
    isPrivate: data.has('isPrivate'),
    bigBlindAnte: data.has('bigBlindAnte') || undefined,
    nextHandMs: pauseSeconds === undefined ? undefined : pauseSeconds * 1000,
    rejoinSeconds: rejoinMinutes === undefined ? undefined : rejoinMinutes * 60,
  };
}
