import type { ArgumentsOf, GameName, RoomSettings } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Button } from '../../design/button.js';
import { Checkbox, Field, FieldRow, SelectField } from '../../design/field.js';
import { Form } from '../../design/form.js';
import { TimeZoneField } from '../../design/time-zone-field.js';
import { change } from '../../design/toasts.js';
import { ALL_GAME_NAMES } from '../../games/game-words.js';
import { client } from '../../state/client.js';

const BRASS = '#e6bd6a';
const SIGN_UP = { open: 'Open to anyone', invitation: 'By invitation', closed: 'Closed' };
const OPEN_TABLES = { everyone: 'Everyone', members: 'Members, not guests', staff: 'Staff only' };

type Edits = Omit<ArgumentsOf<'changeRoom'>, 'games'>;

interface Part {
  shown: RoomSettings;
  edit: (edits: Edits) => void;
}

/** Sends only what was edited, so that it undoes nothing that another admin has changed meanwhile. */
export function SettingsForm({ settings }: { settings: RoomSettings }): ReactNode {
  const [edits, setEdits] = useState<Edits>({});
  const [switched, setSwitched] = useState<Partial<Record<GameName, boolean>>>({});
  const games = Object.keys(ALL_GAME_NAMES) as GameName[];
  const offeredOf = (stored: RoomSettings): GameName[] =>
    games.filter((game) => switched[game] ?? stored.games.includes(game));
  const part = { shown: { ...settings, ...edits }, edit: (more: Edits) => setEdits({ ...edits, ...more }) };

  const save = async (): Promise<void> => {
    const offered = Object.keys(switched).length > 0 ? offeredOf(await client.api.roomSettings()) : undefined;
    await change(client.api.changeRoom({ ...edits, games: offered }), 'The settings are saved.');
    setEdits({});
    setSwitched({});
  };
  return (
    <Form action="Save the settings" onSubmit={save}>
      <Looks {...part} />
      <Entry {...part} />
      <h2>Play</h2>
      <SelectField
        label="Who may open tables and host tournaments"
        name="openTables"
        options={OPEN_TABLES}
        value={part.shown.openTables}
        onChange={(openTables: RoomSettings['openTables']) => part.edit({ openTables })}
      />
      <Field
        label="Days to keep chat"
        name="chatDays"
        type="number"
        hint="Older lines are deleted for good, but for those attached to a report."
        required
        min={1}
        max={365}
        defaultValue={settings.chatDays}
        onChange={(days) => part.edit({ chatDays: Number(days) })}
      />
      <fieldset className="stack tight" name="games">
        <legend className="soft">Games on offer. The cash tables of a game that you turn off pause.</legend>
        <FieldRow>
          {games.map((game) => (
            <Checkbox
              key={game}
              label={ALL_GAME_NAMES[game]}
              checked={offeredOf(settings).includes(game)}
              onChange={(isOn) => setSwitched({ ...switched, [game]: isOn })}
            />
          ))}
        </FieldRow>
      </fieldset>
    </Form>
  );
}

function Looks({ shown, edit }: Part): ReactNode {
  return (
    <>
      <h2>The room</h2>
      <FieldRow>
        <Field
          label="Room name"
          name="name"
          required
          maxLength={60}
          value={shown.name}
          onChange={(name) => edit({ name })}
        />
        <TimeZoneField name="timeZone" value={shown.timeZone} onChange={(timeZone) => edit({ timeZone })} />
      </FieldRow>
      <div className="room-accent cluster">
        <Field
          label="Accent colour"
          name="accent"
          type="color"
          hint="A dark one is lightened, so that it can be read."
          value={shown.accent ?? BRASS}
          onChange={(accent) => edit({ accent })}
        />
        {shown.accent !== null && (
          <Button size="small" onClick={() => edit({ accent: null })}>
            Use the usual colour
          </Button>
        )}
      </div>
      <Field
        label="Notice for all"
        name="notice"
        hint="Shown at the top of every page. Leave it empty for none."
        maxLength={500}
        autoComplete="off"
        value={shown.notice ?? ''}
        onChange={(notice) => edit({ notice: notice.trim() === '' ? null : notice })}
      />
    </>
  );
}

function Entry({ shown, edit }: Part): ReactNode {
  return (
    <>
      <h2>Who comes in</h2>
      <SelectField
        label="Sign-up"
        name="signUp"
        options={SIGN_UP}
        value={shown.signUp}
        onChange={(signUp: RoomSettings['signUp']) => edit({ signUp })}
      />
      <Checkbox
        label="Let guests in"
        hint={
          shown.signUp === 'closed'
            ? 'No new guest comes in while sign-up is closed.'
            : 'Anyone can come in with just a name, and see the whole room. Turning it off takes nothing from the guests who are in.'
        }
        checked={shown.guests}
        onChange={(guests) => edit({ guests })}
      />
      <Checkbox
        label="Let a private table’s or tournament’s link bring visitors"
        hint="A visitor needs no invitation, and reaches that table or tournament and nothing else."
        checked={shown.tableLinks}
        onChange={(tableLinks) => edit({ tableLinks })}
      />
      <Checkbox
        label="Let directors make wall clock links"
        hint="A link shows one tournament’s clock on a screen that is not signed in, and its players’ seats if the director chooses."
        checked={shown.clockLinks}
        onChange={(clockLinks) => edit({ clockLinks })}
      />
    </>
  );
}
