import type { Outcome } from '@cardroom/contracts';
import { Limit, type MixChoice, type Open, type Settings } from '@cardroom/contracts/table';
import { DEFAULT_MIX, MIX_PRESETS, VARIANT_TYPES } from '@cardroom/contracts/variants';
import { isVariantType } from '../hand/variants.js';
import { LIMITS } from '../vocabulary.js';
import { invalid, outOfRange } from './invalid-settings.js';
import { MIXED_GAME } from './mix.js';

const MIX_LENGTH_MAX = 16;
const HANDS_PER_VARIANT_DEFAULT = 6;
const VARIANT_LIST = /* @__PURE__ */ VARIANT_TYPES.join(', ');

type Games = Pick<Settings, 'gameType' | 'variants' | 'handsPerVariant' | 'mix'>;

interface MixList {
  readonly variants: readonly string[];
  readonly limits: readonly string[];
}

function listOf(variants: readonly string[], { limits, preset }: MixChoice): Outcome<MixList> {
  if (preset === undefined)
    return { ok: true, value: { variants: variants.length > 0 ? variants : DEFAULT_MIX, limits } };
  const value = Object.entries(MIX_PRESETS).find(([name]) => name === preset)?.[1];
  if (!value) return invalid('preset', `The presets are ${Object.keys(MIX_PRESETS).join(' and ')}.`);
  if (variants.length > 0 || limits.length > 0)
    return invalid('preset', 'A preset has its own variants and limits. Give one or the other.');
  return { ok: true, value };
}

function mixOf({
  variants: asked,
  handsPerVariant = HANDS_PER_VARIANT_DEFAULT,
  mix = { limits: [] },
}: Open): Outcome<Games> {
  const list = listOf(asked, mix);
  if (!list.ok) return list;
  const variants = [...list.value.variants];
  if (variants.length > MIX_LENGTH_MAX || !variants.every(isVariantType))
    return invalid('variants', `A mix lists up to ${MIX_LENGTH_MAX} of ${VARIANT_LIST}.`);
  const limits = list.value.limits.map((limit) => (limit === '' ? Limit.UNSPECIFIED : LIMITS.stored(limit)));
  if (
    !limits.every((limit) => limit !== undefined) ||
    (limits.length > 0 && limits.length !== variants.length)
  )
    return invalid('limits', `Give a limit, or null, for each of the mix's ${variants.length} variants.`);
  const { dealersChoice = false } = mix;
  const rules = limits.length > 0 || dealersChoice ? { limits, dealersChoice } : undefined;
  const value = { gameType: MIXED_GAME, variants, handsPerVariant, mix: rules };
  return outOfRange('handsPerVariant', handsPerVariant, 1, 1000) ?? { ok: true, value };
}

/** What a new table deals, with the defaults filled in. */
export function gameOf(open: Open): Outcome<Games> {
  const { gameType, variants, mix } = open;
  if (gameType === MIXED_GAME) return mixOf(open);
  if (!isVariantType(gameType))
    return invalid('gameType', `The games are ${VARIANT_LIST} and ${MIXED_GAME}.`);
  if (variants.length > 0) return invalid('variants', `Only a ${MIXED_GAME} has a list of variants.`);
  const field = mix?.dealersChoice
    ? 'dealersChoice'
    : mix?.preset
      ? 'preset'
      : mix?.limits.length && 'limits';
  if (field) return invalid(field, `Only a ${MIXED_GAME} takes ${field}.`);
  return { ok: true, value: { gameType, variants: [], handsPerVariant: 0, mix: undefined } };
}
