import type { PlayingStyle, Timeline, TimelinePoint } from '@cardroom/client';

/** A running net. `nets[0]` is 0, and each later one is the net at the end of a step in which anything was played. */
export interface Series {
  readonly game: string;
  readonly played: number;
  readonly net: number;
  readonly nets: readonly number[];
}

export interface RunningNets {
  /** The start of each step in which anything was played. */
  readonly steps: readonly number[];
  readonly total: Series;
  readonly games: readonly Series[];
}

export const ALL_GAMES = 'all';

export function runningNetsOf({ points }: Pick<Timeline, 'points'>): RunningNets {
  const steps = [...new Set(points.map(({ at }) => at))];
  const seriesOf = (game: string, own: readonly TimelinePoint[]): Series => {
    const byStep = new Map<number, number>();
    for (const { at, net } of own) byStep.set(at, (byStep.get(at) ?? 0) + net);
    let net = 0;
    const nets = [0, ...steps.map((at) => (net += byStep.get(at) ?? 0))];
    // The refund of an entry from before the period counts against this period's entries.
    return { game, net, nets, played: Math.max(0, sumOf(own, 'played')) };
  };
  const games = [...new Set(points.map(({ game }) => game))].map((game) =>
    seriesOf(
      game,
      points.filter((point) => point.game === game),
    ),
  );
  return { steps, total: seriesOf(ALL_GAMES, points), games };
}

export type Style = Omit<PlayingStyle, 'gameType' | 'isCash'>;

export function totalStyleOf(styles: readonly Style[]): Style {
  return {
    hands: sumOf(styles, 'hands'),
    preflopHands: sumOf(styles, 'preflopHands'),
    entered: sumOf(styles, 'entered'),
    raised: sumOf(styles, 'raised'),
    showdowns: sumOf(styles, 'showdowns'),
    showdownsWon: sumOf(styles, 'showdownsWon'),
  };
}

function sumOf<Key extends string>(rows: readonly Record<Key, number>[], key: Key): number {
  return rows.reduce((sum, row) => sum + row[key], 0);
}
