import type { MixedGame, TableView } from '@cardroom/client';
import { entryWords } from '../games/mixes.js';
import { readyCount } from './table-facts.js';

export type Chooser = NonNullable<MixedGame['chooser']>;

/** Whom the table waits for in dealer's choice. An offer stays in the view while play is stopped, with no clock. */
export function chooserOf(view: TableView): Chooser | undefined {
  const chooser = view.mixedGame?.chooser;
  return chooser && view.status === 'open' && readyCount(view) > 1 ? chooser : undefined;
}

/** One game of the mix with its limit. */
export function gameWordsAt({ variants, limits }: MixedGame, index: number): string {
  const [variant, limit] = [variants[index], limits[index]];
  return variant && limit ? entryWords({ variant, limit }) : '';
}

/** In dealer's choice, no deck is committed to until its game has been chosen. */
export function isNextGameKnown({ mixedGame: mix, nextCommitment }: TableView): boolean {
  if (!mix?.dealersChoice) return true;
  return nextCommitment !== null && (mix.handsDealt === 0 || mix.handsDealt >= mix.handsPerVariant);
}
