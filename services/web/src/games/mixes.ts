import { type Limit, MIX_PRESETS, VARIANT_FACTS, type VariantType } from '@cardroom/client';
import { GAME_NAMES, LIMIT_NAMES } from './game-words.js';

export type PresetName = keyof typeof MIX_PRESETS;

/** One game of a mix, or the only game of any other table. */
export interface MixEntry {
  readonly variant: VariantType;
  readonly limit: Limit;
}

/** A mix as the API gives or takes it. */
export interface Mix {
  readonly variants: readonly VariantType[];
  readonly limits?: readonly (Limit | null)[];
  /** The limit of the entries that name none. */
  readonly limit?: Limit | null;
  readonly dealersChoice?: boolean;
}

export const DEALERS_CHOICE_NAME = 'Dealer’s choice';

export function entriesOf({ variants, limits, limit }: Mix): MixEntry[] {
  return variants.map((variant, at) => ({
    variant,
    limit: limits?.[at] ?? limit ?? VARIANT_FACTS[variant].defaultLimit,
  }));
}

/** The preset that has just these games, limits and order. */
export function presetOf(entries: readonly MixEntry[]): PresetName | undefined {
  return (Object.keys(MIX_PRESETS) as PresetName[]).find((name) => {
    const { variants, limits } = MIX_PRESETS[name];
    return (
      variants.length === entries.length &&
      entries.every(({ variant, limit }, at) => variant === variants[at] && limit === limits[at])
    );
  });
}

export function mixName(mix: Mix): string {
  if (mix.dealersChoice) return DEALERS_CHOICE_NAME;
  const preset = presetOf(entriesOf(mix));
  return preset ? MIX_PRESETS[preset].name : GAME_NAMES.MIXED_GAME;
}

export function entryWords({ variant, limit }: MixEntry): string {
  return `${LIMIT_NAMES[limit]} ${GAME_NAMES[variant]}`;
}

/** A mix's lines in a list of facts. */
export function mixFacts(mix: Mix & { readonly handsPerVariant?: number }): Record<string, string | number> {
  const entries = entriesOf(mix);
  const [limit, otherLimit] = new Set(entries.map((entry) => entry.limit));
  const games = entries.map((entry) => (otherLimit ? entryWords(entry) : GAME_NAMES[entry.variant]));
  return {
    [mix.dealersChoice ? DEALERS_CHOICE_NAME : 'Rotation']: games.join(', '),
    ...(limit && !otherLimit && { Betting: `${LIMIT_NAMES[limit]} throughout` }),
    ...(mix.handsPerVariant && { 'Hands of each': mix.handsPerVariant }),
  };
}

/** The most players that every one of these games can seat. */
export function seatsMaxOf(entries: readonly MixEntry[]): number {
  return Math.min(10, ...entries.map(({ variant }) => VARIANT_FACTS[variant].seatsMax));
}
