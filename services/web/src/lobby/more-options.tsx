import type { GameType } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Checkbox, ChipsField, FieldRow, SelectField } from '../design/field.js';
import { hasBlinds, isStud } from '../games/game-words.js';
import { whenEmptyChoices } from '../games/when-empty-words.js';
import { client } from '../state/client.js';
import './more-options.css';

/** Whatever is left blank takes the room's default for the game. */
export function MoreOptions({ gameType }: { gameType: GameType }): ReactNode {
  return (
    <details className="more-options">
      <summary>More options</summary>
      <div className="stack">
        <FieldRow>
          <ChipsField label="Ante" name="ante" placeholder={hasBlinds(gameType) ? 'None' : 'Default'} />
          {isStud(gameType) && <ChipsField label="Bring-in" name="bringIn" min={1} placeholder="Default" />}
          <ChipsField label="Seconds to act" name="actionSeconds" min={5} max={300} placeholder="Default" />
          <ChipsField
            label="Time bank, seconds"
            name="timeBankTotalSeconds"
            max={3600}
            placeholder="Default"
          />
          <ChipsField
            label="Pause, seconds"
            name="pauseSeconds"
            data-field="nextHandMs"
            max={60}
            placeholder="Default"
          />
          <ChipsField
            label="Rake, percent"
            name="rakePercent"
            inputMode="decimal"
            step="any"
            max={100}
            placeholder="None"
            hint="Over 10 needs an admin."
          />
          <ChipsField label="Rake cap" name="rakeCap" placeholder="None" />
          <ChipsField
            label="Rejoin rule, minutes"
            name="rejoinMinutes"
            data-field="rejoinSeconds"
            max={1440}
            placeholder="30 if public"
            hint="For this long, a player who left must bring those chips back."
          />
        </FieldRow>
        <SelectField
          label="When empty"
          name="closeAfterSeconds"
          options={{ ...whenEmptyChoices(client.session.get()), '': 'As usual' }}
          defaultValue=""
        />
        {hasBlinds(gameType) && (
          <Checkbox name="bigBlindAnte" label="The big blind pays the ante for the table" />
        )}
      </div>
    </details>
  );
}
