import { type GameType, type Limit, MIX_PRESETS, VARIANT_FACTS } from '@cardroom/client';
import type { ReactNode } from 'react';
import { FieldRow, SelectField } from '../design/field.js';
import { useIsOffered } from '../room/offers.js';
import { type GameDraft, usualMixOf } from './game-draft.js';
import { GAME_NAMES, GAME_RULES, LIMIT_NAMES } from './game-words.js';
import { MixFields } from './mix-fields.js';
import { DEALERS_CHOICE_NAME, entriesOf, type PresetName, presetOf } from './mixes.js';

/** The list of games also has the well-known mixes, each of which only fills in the mix's fields. */
type Listed = GameType | PresetName | 'DEALERS_CHOICE';

function isPreset(listed: Listed): listed is PresetName {
  return listed in MIX_PRESETS;
}

function listedAs({ gameType, mix, dealersChoice }: GameDraft): Listed {
  if (gameType !== 'MIXED_GAME') return gameType;
  return dealersChoice ? 'DEALERS_CHOICE' : (presetOf(mix) ?? gameType);
}

function nameOf(listed: Listed): string {
  if (listed === 'DEALERS_CHOICE') return DEALERS_CHOICE_NAME;
  return isPreset(listed) ? MIX_PRESETS[listed].name : GAME_NAMES[listed];
}

/** The game's usual limit is kept as a blank, so that it follows a change of game. */
function LimitField({ draft: { limit, edit }, usual }: { draft: GameDraft; usual: Limit }): ReactNode {
  return (
    <>
      <input type="hidden" name="limit" value={limit} />
      <SelectField<Limit>
        label="Betting"
        data-field="limit"
        options={LIMIT_NAMES}
        value={limit || usual}
        onChange={(chosen) => edit({ limit: chosen === usual ? '' : chosen })}
      />
    </>
  );
}

/** Chooses the game of a table or a tournament: one variant and its limit, or a mix. `gameIn` reads it. */
export function GameFields({ draft }: { draft: GameDraft }): ReactNode {
  const { gameType, offered, edit } = draft;
  const isOffered = useIsOffered();
  const shown = listedAs(draft);
  const presets = (Object.keys(MIX_PRESETS) as PresetName[]).filter((name) =>
    MIX_PRESETS[name].variants.every(isOffered),
  );
  const mixes: Listed[] = isOffered('MIXED_GAME') ? [...presets, 'DEALERS_CHOICE', 'MIXED_GAME'] : [];

  const choose = (listed: Listed): void => {
    const asMix = { gameType: 'MIXED_GAME', dealersChoice: listed === 'DEALERS_CHOICE' } as const;
    if (isPreset(listed)) edit({ ...asMix, mix: entriesOf(MIX_PRESETS[listed]) });
    else if (listed === 'DEALERS_CHOICE') edit(asMix);
    else if (listed !== 'MIXED_GAME') edit({ gameType: listed });
    else
      edit({ ...asMix, ...(presetOf(draft.mix) && { mix: entriesOf({ variants: usualMixOf(offered) }) }) });
  };
  return (
    <>
      <input type="hidden" name="gameType" value={gameType} />
      <FieldRow>
        <SelectField<Listed>
          label="Game"
          data-field="gameType"
          options={Object.fromEntries(
            [...offered, ...mixes, shown].map((listed) => [listed, nameOf(listed)]),
          )}
          value={shown}
          onChange={choose}
        />
        {gameType !== 'MIXED_GAME' && (
          <LimitField draft={draft} usual={VARIANT_FACTS[gameType].defaultLimit} />
        )}
      </FieldRow>
      {gameType === 'MIXED_GAME' ? (
        <MixFields draft={draft} />
      ) : (
        <p className="soft">{GAME_RULES[gameType]}</p>
      )}
    </>
  );
}
