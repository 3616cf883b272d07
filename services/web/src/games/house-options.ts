import type { Straddle, TableSettings } from '@cardroom/client';
import { chips } from '../chips/amounts.js';

export type HouseOptions = Pick<TableSettings, 'straddle' | 'runItTwice' | 'bombPot'>;

export const STRADDLE_NAMES: Readonly<Record<Straddle, string>> = {
  under_the_gun: 'Under the gun',
  button: 'On the button',
};

/** The options that are on: each one's name, and its terms. */
export function houseOptionFacts({ straddle, runItTwice, bombPot }: HouseOptions): Record<string, string> {
  return {
    ...(straddle && { Straddle: STRADDLE_NAMES[straddle] }),
    ...(runItTwice && { 'Run it twice': 'If all in the pot have it on' }),
    ...(bombPot && { 'Bomb pots': bombPotWords(bombPot) }),
  };
}

function bombPotWords({ everyHands, ante, boards }: NonNullable<HouseOptions['bombPot']>): string {
  const when = ['On the host’s call', 'Every hand'][everyHands] ?? `Every ${chips(everyHands)} hands`;
  return `${when}, ante ${chips(ante)}${boards === 2 ? ', two boards' : ''}`;
}
