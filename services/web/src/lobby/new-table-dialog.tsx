import type { GameType, Limit, NewTable, VariantType } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { Confirm } from '../design/confirm.js';
import { Checkbox, ChipsField, Field, FieldRow, SelectField } from '../design/field.js';
import { numberOf, textOf } from '../design/form.js';
import { BuyInFields, USUAL_BUY_INS } from '../games/buy-in-fields.js';
import {
  bigBlindName,
  GAME_NAMES,
  GAME_RULES,
  hasBlinds,
  seatsMaxOf,
  VARIANT_NAMES,
} from '../games/game-words.js';
import { useOffered } from '../room/offers.js';
import { client, useMe } from '../state/client.js';
import { openTable } from '../table/open-tables.js';
import { MoreOptions } from './more-options.js';

const NUMBERS = [
  ...['maxPlayers', 'ante', 'bringIn', 'minBuyIn', 'maxBuyIn', 'actionSeconds'],
  ...['timeBankTotalSeconds', 'rakePercent', 'rakeCap', 'handsPerVariant', 'closeAfterSeconds'],
] as const satisfies (keyof NewTable)[];

export function NewTableDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const me = useMe();
  const games = useOffered(GAME_NAMES);
  const variants = useOffered(VARIANT_NAMES);
  const [gameType, setGameType] = useState((Object.keys(games)[0] ?? 'TEXAS_HOLDEM') as GameType);
  const [bigBlind, setBigBlind] = useState('10');

  const open = async (data: FormData): Promise<void> => {
    const { id, invite } = await client.api.openTable(newTableOf(gameType, data));
    navigate(openTable(id, invite).path);
  };
  return (
    <Confirm title="Host a table" action="Open the table" onSubmit={open} onClose={onClose}>
      <Field label="Name" name="name" required maxLength={80} defaultValue={`${me?.name ?? ''}’s table`} />
      <SelectField
        label="Game"
        options={games}
        value={gameType}
        onChange={(game: GameType) => setGameType(game)}
      />
      <p className="soft">{GAME_RULES[gameType]}</p>
      {gameType === 'MIXED_GAME' && (
        <FieldRow>
          {Object.entries(variants).map(([variant, name]) => (
            <Checkbox key={variant} name="variants" value={variant} label={name} defaultChecked />
          ))}
          <ChipsField label="Hands of each" name="handsPerVariant" min={1} max={1000} defaultValue={6} />
        </FieldRow>
      )}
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
          max={seatsMaxOf(gameType)}
          defaultValue={6}
        />
        <BuyInFields bigBlind={Number(bigBlind)} unit={bigBlindName(gameType)} scale={USUAL_BUY_INS} />
      </FieldRow>
      <Checkbox
        name="isPrivate"
        label="Private"
        hint="Kept out of the lobby, and run by you. Friends join by your link."
        defaultChecked
      />
      <MoreOptions gameType={gameType} />
    </Confirm>
  );
}

function newTableOf(gameType: GameType, data: FormData): NewTable {
  const bigBlind = numberOf(data, 'bigBlind') ?? 0;
  const pauseSeconds = numberOf(data, 'pauseSeconds');
  const rejoinMinutes = numberOf(data, 'rejoinMinutes');
  return {
    ...Object.fromEntries(NUMBERS.map((name) => [name, numberOf(data, name)])),
    name: textOf(data, 'name'),
    gameType,
    smallBlind: numberOf(data, 'smallBlind') ?? Math.floor(bigBlind / 2),
    bigBlind,
    isPrivate: data.has('isPrivate'),
    limit: (textOf(data, 'limit') as Limit | '') || undefined,
    bigBlindAnte: data.has('bigBlindAnte') || undefined,
    nextHandMs: pauseSeconds === undefined ? undefined : pauseSeconds * 1000,
    rejoinSeconds: rejoinMinutes === undefined ? undefined : rejoinMinutes * 60,
    variants: gameType === 'MIXED_GAME' ? (data.getAll('variants') as VariantType[]) : undefined,
  };
}
