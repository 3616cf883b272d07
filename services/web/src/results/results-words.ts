import type { Timeline } from '@cardroom/client';
import { counted, percent } from '../chips/amounts.js';
import { ALL_GAME_NAMES, VARIANT_NAMES } from '../games/game-words.js';
import { ALL_GAMES, type Series } from './series.js';

const NAMES: Partial<Record<string, string>> = {
  ...ALL_GAME_NAMES,
  tournaments: 'Tournaments',
  // The ledger files stakes under this name when it has restored them after a loss of data.
  unknown: 'Other casino games',
  [ALL_GAMES]: 'All games',
};

const STEP_FORMATS: Record<Timeline['step'], Intl.DateTimeFormat> = {
  quarter_hour: new Intl.DateTimeFormat(undefined, { weekday: 'short', hour: 'numeric', minute: '2-digit' }),
  day: new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' }),
  month: new Intl.DateTimeFormat(undefined, { month: 'short', year: 'numeric' }),
};

export function gameName(game: string): string {
  return NAMES[game] ?? game;
}

export function playedWords({ game, played }: Series): string {
  if (game === 'tournaments') return counted(played, 'entry', 'entries');
  return counted(played, game in VARIANT_NAMES ? 'cash hand' : 'round');
}

export function stepWords(step: Timeline['step'], atMs: number): string {
  return STEP_FORMATS[step].format(atMs);
}

export function shareWords(part: number, whole: number): string {
  return whole === 0 ? '–' : percent(part / whole, 0);
}
