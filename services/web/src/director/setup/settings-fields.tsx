import { type NewTournament, TOURNAMENT_DEFAULTS } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { chips } from '../../chips/amounts.js';
import { Checkbox, ChipsField, Field, FieldRow } from '../../design/field.js';
import { numberOf, textOf } from '../../design/form.js';
import { Segments } from '../../design/segments.js';
import { gameIn, useGameDraft } from '../../games/game-draft.js';
import { GameFields } from '../../games/game-fields.js';
import { seatsMaxOf } from '../../games/mixes.js';
import { useRoom } from '../../state/room.js';
import { ClubFields, clubTermsIn } from './club-fields.js';
import { AutoBalanceField, GuaranteeField, StartField, startOf } from './fields.js';
import { LevelsField, levelsIn } from './levels-field.js';
import '../../lobby/more-options.css';

const ONLINE_KINDS = { scheduled: 'Online', sit_and_go: 'Sit-and-go' };
const KINDS = { live: 'Live', ...ONLINE_KINDS };
type Kind = keyof typeof KINDS;

const KIND_WORDS: Record<Kind, string> = {
  live: 'Real cards in a real room. You enter the players and record the busts; buy-ins are only counted.',
  scheduled: 'Dealt here, from a set time or when you start it. Buy-ins and prizes go through the wallet.',
  sit_and_go: 'Dealt here as soon as it is full. It needs no director.',
};

const NUMBERS = [
  ...['buyIn', 'fee', 'guarantee', 'startingStack', 'seatCount', 'minPlayers', 'maxPlayers'],
  ...['lateRegistrationLevels', 'reEntries', 'actionSeconds'],
] as const satisfies (keyof NewTournament)[];

interface Props {
  /** What the fields start from. Give `settingsIn` the same. */
  initial?: Partial<NewTournament>;
  /** A member's own event is online, and has none of the settings that are for staff. */
  isPrivate?: boolean;
  /** A template has no start of its own. */
  isTemplate?: boolean;
  /** More fields, which the caller reads from the form itself. */
  children?: ReactNode;
  /** The same, shown only for a live tournament. */
  liveFields?: ReactNode;
}

/** A tournament's settings, inside a `Form` or `Confirm`. Whatever is left blank takes the room's default. */
export function SettingsFields({
  initial = {},
  isPrivate,
  isTemplate,
  children,
  liveFields,
}: Props): ReactNode {
  const [kind, setKind] = useState<Kind>(
    (initial.mode ?? (isPrivate ? 'online' : 'live')) === 'live' ? 'live' : (initial.format ?? 'scheduled'),
  );
  const [buyIn, setBuyIn] = useState(String(initial.buyIn ?? ''));
  const [startingStack, setStartingStack] = useState(String(initial.startingStack ?? ''));
  const [levels, setLevels] = useState(initial.levels);
  const game = useGameDraft(initial);
  const defaults = TOURNAMENT_DEFAULTS[kind];
  const hasBots = useRoom()?.bots;
  const number = (name: (typeof NUMBERS)[number]): { name: string; defaultValue: number | undefined } => ({
    name,
    defaultValue: initial[name],
  });
  return (
    <>
      <Segments<Kind>
        label="Kind"
        options={isPrivate ? ONLINE_KINDS : KINDS}
        value={kind}
        onChange={setKind}
      />
      <input type="hidden" name="kind" value={kind} />
      <p className="soft">{KIND_WORDS[kind]}</p>
      <Field
        label="Name"
        name="name"
        required
        maxLength={80}
        autoComplete="off"
        defaultValue={initial.name}
      />
      <GameFields draft={game} />
      <FieldRow>
        <ChipsField label="Buy-in" name="buyIn" value={buyIn} onChange={setBuyIn} placeholder="Free" />
        {!isPrivate && <ChipsField label="Fee" {...number('fee')} placeholder="None" />}
        <ChipsField
          label="Starting stack"
          name="startingStack"
          value={startingStack}
          onChange={setStartingStack}
          min={1}
          placeholder={chips(defaults.startingStack)}
        />
        <ChipsField
          label="Minutes a level"
          name="levelMinutes"
          data-field="levelSeconds"
          disabled={levels !== undefined}
          inputMode="decimal"
          step="any"
          min={0.1}
          max={1440}
          placeholder={levels ? 'As proposed' : String(defaults.levelSeconds / 60)}
          defaultValue={initial.levelSeconds && initial.levelSeconds / 60}
        />
        {kind === 'sit_and_go' && (
          <ChipsField
            label="Players"
            name="maxPlayers"
            required
            min={2}
            defaultValue={initial.maxPlayers ?? 6}
          />
        )}
      </FieldRow>
      {kind === 'scheduled' && !isTemplate && <StartField startsAt={null} />}
      {kind === 'scheduled' && !isPrivate && <AutoBalanceField isOn={initial.autoBalance ?? true} />}
      {kind === 'scheduled' && isPrivate && <input type="hidden" name="autoBalance" value="on" />}
      {kind === 'sit_and_go' && !isPrivate && (
        <Checkbox name="repeats" label="Open another when it starts" defaultChecked={initial.repeats} />
      )}
      {kind === 'sit_and_go' && !isPrivate && hasBots && (
        <Checkbox
          name="fillsWithBots"
          label="Fill it with bots once a person registers"
          defaultChecked={initial.fillsWithBots}
        />
      )}
      <ClubFields
        initial={initial}
        isOnline={kind !== 'live'}
        buyIn={buyIn}
        startingStack={Number(startingStack) || defaults.startingStack}
      />
      {!isPrivate && <GuaranteeField guarantee={initial.guarantee} />}
      <LevelsField
        levels={levels}
        onChange={(chosen, stack) => {
          setLevels(chosen);
          if (stack !== undefined) setStartingStack(String(stack));
        }}
      />
      {children}
      {kind === 'live' && liveFields}
      <details className="more-options">
        <summary>More options</summary>
        <FieldRow>
          {kind !== 'live' && (
            <>
              <ChipsField
                label="Seats at a table"
                {...number('seatCount')}
                min={2}
                max={seatsMaxOf(game.entries)}
                placeholder="Default"
              />
              <ChipsField
                label="Seconds to act"
                {...number('actionSeconds')}
                min={5}
                max={300}
                placeholder="Default"
              />
            </>
          )}
          {kind === 'scheduled' && (
            <ChipsField label="Fewest players" {...number('minPlayers')} min={2} placeholder="2" />
          )}
          {kind !== 'sit_and_go' && (
            <>
              <ChipsField label="Most players" {...number('maxPlayers')} min={2} placeholder="Default" />
              <ChipsField
                label="Late entry, levels"
                {...number('lateRegistrationLevels')}
                max={200}
                placeholder={kind === 'live' ? 'No limit' : 'None'}
              />
              <ChipsField
                label="Re-entries"
                {...number('reEntries')}
                max={100}
                placeholder={kind === 'live' ? '100' : 'None'}
              />
            </>
          )}
        </FieldRow>
      </details>
    </>
  );
}

/** What a form with `SettingsFields` holds. Settings that have no field, such as payouts, are kept from `initial`. */
export function settingsIn(data: FormData, initial: Partial<NewTournament> = {}): NewTournament {
  const kind = textOf(data, 'kind') as Kind;
  const levelMinutes = numberOf(data, 'levelMinutes');
  return {
    ...initial,
    ...Object.fromEntries(NUMBERS.map((name) => [name, numberOf(data, name)])),
    ...clubTermsIn(data, numberOf(data, 'startingStack') ?? TOURNAMENT_DEFAULTS[kind].startingStack),
    levels: levelsIn(data),
    name: textOf(data, 'name'),
    mode: kind === 'live' ? 'live' : 'online',
    format: kind === 'live' ? undefined : kind,
    ...gameIn(data),
    levelSeconds: levelMinutes && Math.round(levelMinutes * 60),
    startsAt: startOf(data),
    autoBalance: kind === 'scheduled' ? data.has('autoBalance') : undefined,
    repeats: data.has('repeats') || undefined,
    fillsWithBots: data.has('fillsWithBots') || undefined,
  };
}
