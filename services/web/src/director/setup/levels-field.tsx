import type { GameType, NewLevel } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { counted } from '../../chips/amounts.js';
import { Button } from '../../design/button.js';
import { numberOf, textOf } from '../../design/form.js';
import { clubTermsIn } from './club-fields.js';
import { startOf } from './fields.js';
import { type EventFacts, StructureDialog } from './structure-dialog.js';

interface Props {
  /** Undefined for the room's standard levels. */
  levels: NewLevel[] | undefined;
  onChange: (levels: NewLevel[] | undefined, startingStack?: number) => void;
}

/** The structure helper's place in the settings. It starts from what the rest of the form holds. */
export function LevelsField({ levels, onChange }: Props): ReactNode {
  const [facts, setFacts] = useState<EventFacts | null>(null);
  const breaks = levels?.filter(({ isBreak }) => isBreak).length ?? 0;
  return (
    <div className="cluster" data-field="levels">
      <Button
        icon="clock"
        onClick={({ currentTarget }) => setFacts(eventFactsIn(new FormData(currentTarget.form ?? undefined)))}
      >
        Propose levels
      </Button>
      <span className="soft" role="status">
        {levels
          ? `${counted(levels.length - breaks, 'level')} and ${counted(breaks, 'break')}`
          : 'Fits the blinds to the time that you have.'}
      </span>
      {levels && (
        <>
          <input type="hidden" name="levels" value={JSON.stringify(levels)} />
          <Button tone="quiet" onClick={() => onChange(undefined)}>
            Use the standard levels
          </Button>
        </>
      )}
      {facts && <StructureDialog facts={facts} onUse={onChange} onClose={() => setFacts(null)} />}
    </div>
  );
}

function eventFactsIn(data: FormData): EventFacts {
  return {
    ...clubTermsIn(data, 0),
    gameType: textOf(data, 'gameType') as GameType,
    players: numberOf(data, 'maxPlayers'),
    startingStack: numberOf(data, 'startingStack'),
    startsAt: startOf(data),
  };
}

export function levelsIn(data: FormData): NewLevel[] | undefined {
  return data.has('levels') ? (JSON.parse(textOf(data, 'levels')) as NewLevel[]) : undefined;
}
