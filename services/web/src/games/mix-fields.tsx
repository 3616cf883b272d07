import type { Limit, VariantType } from '@cardroom/client';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button, IconButton } from '../design/button.js';
import { Checkbox, ChipsField, FieldRow, SelectField } from '../design/field.js';
import type { GameDraft } from './game-draft.js';
import { LIMIT_NAMES, VARIANT_NAMES } from './game-words.js';
import { DEALERS_CHOICE_NAME, entriesOf } from './mixes.js';
import './mix-fields.css';

const ENTRIES_MAX = 16;

/** A mix's games in order, each with its limit. A game may come twice, as Hold'em does in the eight-game mix. */
export function MixFields({
  draft: { mix, offered, handsPerVariant, dealersChoice, edit },
}: {
  draft: GameDraft;
}): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  // An arrow key changes a closed list at once, so choosing a game does not yet add it.
  const [adding, setAdding] = useState<VariantType | ''>('');
  const moveUp = (at: number): void => {
    flushSync(() => edit({ mix: mix.toSpliced(at - 1, 2, ...mix.slice(at - 1, at + 1).reverse()) }));
    // The focus goes with the game, so that a key can be pressed again to move it further.
    list.current?.children[at - 1]?.querySelector<HTMLElement>('button:enabled')?.focus();
  };
  return (
    <>
      <fieldset className="stack tight" name="variants" data-field="limits">
        <legend className="soft">{dealersChoice ? 'The games to choose from' : 'The games, in order'}</legend>
        <ol ref={list} className="mix-list">
          {mix.map(({ variant, limit }, at) => {
            const name = `${VARIANT_NAMES[variant]}, game ${at + 1}`;
            return (
              <li key={at}>
                <input type="hidden" name="variants" value={variant} />
                <span className="clipped">{VARIANT_NAMES[variant]}</span>
                <select
                  className="input"
                  name="limits"
                  aria-label={`Betting in ${name}`}
                  value={limit}
                  onChange={({ target }) =>
                    edit({ mix: mix.with(at, { variant, limit: target.value as Limit }) })
                  }
                >
                  {Object.entries(LIMIT_NAMES).map(([value, words]) => (
                    <option key={value} value={value}>
                      {words}
                    </option>
                  ))}
                </select>
                <IconButton
                  icon="up"
                  size="small"
                  label={`Move up ${name}`}
                  disabled={at === 0}
                  onClick={() => moveUp(at)}
                />
                <IconButton
                  icon="close"
                  size="small"
                  label={`Remove ${name}`}
                  onClick={() => edit({ mix: mix.toSpliced(at, 1) })}
                />
              </li>
            );
          })}
        </ol>
        <SelectField<VariantType | ''>
          label="Add a game"
          options={{
            '': 'Choose one',
            ...Object.fromEntries(offered.map((variant) => [variant, VARIANT_NAMES[variant]])),
          }}
          disabled={mix.length >= ENTRIES_MAX}
          value={adding}
          onChange={setAdding}
        />
        <div className="cluster">
          <Button
            size="small"
            disabled={adding === '' || mix.length >= ENTRIES_MAX}
            onClick={() => adding && edit({ mix: [...mix, ...entriesOf({ variants: [adding] })] })}
          >
            Add to the mix
          </Button>
        </div>
      </fieldset>
      <FieldRow>
        <ChipsField
          label="Hands of each"
          name="handsPerVariant"
          required
          min={1}
          max={1000}
          value={handsPerVariant}
          onChange={(hands) => edit({ handsPerVariant: hands })}
        />
      </FieldRow>
      <Checkbox
        name="dealersChoice"
        label={DEALERS_CHOICE_NAME}
        hint="The players take turns to pick the next game from the list."
        checked={dealersChoice}
        onChange={(isOn) => edit({ dealersChoice: isOn })}
      />
    </>
  );
}
