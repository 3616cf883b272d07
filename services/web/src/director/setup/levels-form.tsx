import type { NewLevel, TournamentView } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '../../design/button.js';
import { DialogButton } from '../../design/dialog.js';
import { Checkbox } from '../../design/field.js';
import { Form } from '../../design/form.js';
import { bigBlindName, hasBlinds } from '../../games/game-words.js';
import { useRows } from '../use-rows.js';
import type { Editing } from './edit-dialog.js';
import { type EventFacts, StructureDialog } from './structure-dialog.js';
import './levels-form.css';

const BREAK_MINUTES = '10';

/** As typed. A blank small blind or ante takes the game's own. */
interface Draft {
  /** Its place in the list that is being edited, so that play stays on its level. null for a new one. */
  formerIndex: number | null;
  isBreak: boolean;
  minutes: string;
  smallBlind: string;
  bigBlind: string;
  ante: string;
}

type Figure = Exclude<keyof Draft, 'formerIndex' | 'isBreak'>;

interface EditorProps extends Pick<Editing, 'save'> {
  levels: readonly NewLevel[];
  facts: EventFacts;
}

export function LevelsForm({ base, save }: Editing): ReactNode {
  return <LevelsEditor levels={base.levels} facts={eventFactsOf(base)} save={save} />;
}

export function LevelsEditor({ levels, facts, save }: EditorProps): ReactNode {
  const { gameType } = facts;
  const { rows, values, add, change, remove, replace } = useRows(levels.map(draftOf));
  const [isBigBlindAnte, setBigBlindAnte] = useState(levels.some((level) => level.bigBlindAnte));
  const adopt = (proposed: readonly NewLevel[]): void => {
    // Each proposed level replaces the old level or break of the same number, so that the clock keeps its place.
    const formers = placesOf(levels);
    const indexes = placesOf(proposed).map((place) =>
      formers.includes(place) ? formers.indexOf(place) : null,
    );
    replace(proposed.map((level, at) => draftOf(level, indexes[at] ?? null)));
    setBigBlindAnte(proposed.some((level) => level.bigBlindAnte));
  };
  const headings: Record<Figure, string> = {
    minutes: 'Minutes',
    smallBlind: 'Small blind',
    bigBlind: bigBlindName(gameType),
    ante: 'Ante',
  };
  const figures = Object.keys(headings) as Figure[];
  const submit = (): Promise<void> =>
    save({
      levels: values.map((draft) => levelOf(draft, isBigBlindAnte)),
      formerIndexes: values.map(({ formerIndex }) => formerIndex),
    });
  const places = placesOf(values);
  const last = values.findLast(({ isBreak }) => !isBreak);

  return (
    <Form action="Save the levels" onSubmit={submit}>
      <DialogButton dialog={(close) => <StructureDialog facts={facts} onUse={adopt} onClose={close} />}>
        Propose levels
      </DialogButton>
      <div className="levels stack tight" data-field="levels formerIndexes">
        <div className="level-row soft" aria-hidden>
          <span />
          {figures.map((figure) => (
            <span key={figure}>{headings[figure]}</span>
          ))}
        </div>
        {rows.map(({ key, value }, index) => {
          const number = numberAt(values, index);
          const name = places[index] ?? '';
          return (
            <div key={key} className="level-row" data-field={`levels.${index}`}>
              <b>{!value.isBreak && number}</b>
              {(value.isBreak ? figures.slice(0, 1) : figures).map((figure) => (
                <input
                  key={figure}
                  className="input"
                  type="number"
                  inputMode={figure === 'minutes' ? 'decimal' : 'numeric'}
                  step={figure === 'minutes' ? 'any' : 1}
                  min={0}
                  required={figure === 'minutes' || figure === 'bigBlind'}
                  aria-label={`${headings[figure]} of ${name}`}
                  name={`levels.${index}.${figure === 'minutes' ? 'seconds' : figure}`}
                  value={value[figure]}
                  onChange={({ target }) => change(key, { [figure]: target.value })}
                />
              ))}
              {value.isBreak ? (
                <span className="level-break">Break</span>
              ) : (
                <IconButton
                  icon="pause"
                  size="small"
                  label={`Add a break after ${name}`}
                  onClick={() =>
                    add({ ...value, formerIndex: null, isBreak: true, minutes: BREAK_MINUTES }, index + 1)
                  }
                />
              )}
              <IconButton
                icon="close"
                size="small"
                label={`Remove ${name}`}
                disabled={value === last && number === 1}
                onClick={() => remove(key)}
              />
            </div>
          );
        })}
        {last && <Button onClick={() => add(doubled(last))}>Add a level</Button>}
      </div>
      {hasBlinds(gameType) && (
        <Checkbox
          label="The big blind pays the ante for the table"
          checked={isBigBlindAnte}
          onChange={setBigBlindAnte}
        />
      )}
    </Form>
  );
}

function eventFactsOf({
  gameType,
  entries,
  startingStack,
  rebuy,
  addOn,
  startedAt,
  startsAt,
}: TournamentView): EventFacts {
  return {
    gameType,
    startingStack,
    isStackFixed: true,
    players: entries >= 2 ? entries : undefined,
    rebuy: rebuy ?? undefined,
    addOn: addOn ?? undefined,
    startsAt: startedAt ?? startsAt ?? undefined,
  };
}

function numberAt(levels: readonly Pick<NewLevel, 'isBreak'>[], index: number): number {
  return levels.slice(0, index + 1).filter(({ isBreak }) => !isBreak).length;
}

/** Such as "level 3" and "the break after level 3". */
function placesOf(levels: readonly Pick<NewLevel, 'isBreak'>[]): string[] {
  return levels.map(({ isBreak }, at) => `${isBreak ? 'the break after ' : ''}level ${numberAt(levels, at)}`);
}

function draftOf(
  { isBreak = false, seconds, smallBlind, bigBlind = 0, ante }: NewLevel,
  formerIndex: number | null,
): Draft {
  return {
    formerIndex,
    isBreak,
    minutes: String(Number((seconds / 60).toFixed(2))),
    smallBlind: String(smallBlind ?? ''),
    bigBlind: String(bigBlind),
    ante: String(ante ?? ''),
  };
}

function doubled(draft: Draft): Draft {
  const twice = (text: string): string => text && String(2 * Number(text));
  return {
    ...draft,
    formerIndex: null,
    smallBlind: twice(draft.smallBlind),
    bigBlind: twice(draft.bigBlind),
    ante: twice(draft.ante),
  };
}

function levelOf(draft: Draft, bigBlindAnte: boolean): NewLevel {
  const seconds = Math.round(Number(draft.minutes) * 60);
  if (draft.isBreak) return { seconds, isBreak: true };
  const [smallBlind, bigBlind, ante] = [draft.smallBlind, draft.bigBlind, draft.ante].map((text) =>
    text === '' ? undefined : Number(text),
  );
  return { seconds, smallBlind, bigBlind, ante, bigBlindAnte: bigBlindAnte && Boolean(ante) };
}
