import type { ActivityLine } from '@cardroom/contracts/api';
import type { RoundName, RoundTitle } from '@cardroom/contracts/casino';

export type Line = Pick<ActivityLine, 'kind' | 'description' | 'subject'>;

const PARTS: Partial<Record<string, string>> = {
  hold: 'Stake: ',
  settlement: 'Return: ',
  void: 'Stake given back: ',
};

export function roundOf({ subject }: Line): RoundName | undefined {
  return subject?.type === 'round' ? { gameId: subject.gameId, round: subject.round } : undefined;
}

/**
 * A line's description, from the casino's title for its round, or else the ledger's plainer words. A stake's line
 * shows no outcome, since it came before that.
 */
export function descriptionOf(line: Line, titles: readonly RoundTitle[]): string {
  const own = roundOf(line);
  if (!own) return line.description;
  const known = titles.find(({ gameId, round }) => gameId === own.gameId && round === own.round);
  const outcome = known?.outcome && ['round', 'settlement'].includes(line.kind) ? ` · ${known.outcome}` : '';
  return `${PARTS[line.kind] ?? ''}${known?.title ?? line.description}${outcome}`;
}
