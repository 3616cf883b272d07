import { ActionKind, type HandStarted, type TableEvent } from '@cardroom/contracts/table';

/** How the players of one cash hand treated each other. It holds no card. Players are named by their index. */
export interface Conduct {
  readonly players: readonly (readonly [id: string, name: string, isBot: boolean])[];
  readonly isPrivate: boolean;
  /** A big blind, or the least bet in a game without one. */
  readonly unit: number;
  readonly nets: readonly number[];
  /**
   * The players who folded after putting in half their stack or more. A bomb pot's ante is left out of both amounts.
   */
  readonly surrendered: readonly number[];
  /** Each betting round after the first street's in which just two acted, and whether either of them bet. */
  readonly duels: readonly (readonly [first: number, second: number, wasFought: boolean])[];
}

/** Gives nothing for a tournament's hand, or an unfinished one. */
export function conductOf(events: readonly TableEvent[]): Conduct | undefined {
  let started: HandStarted | undefined;
  const folded: number[] = [];
  const rounds: { actors: Set<number>; wasFought: boolean }[] = [];
  const indexOf = (at: number): number => started?.players.findIndex(({ seat }) => seat === at) ?? -1;
  for (const { event } of events) {
    if (event?.$case === 'handStarted') started = event.value;
    if (event?.$case === 'bettingStarted') rounds.push({ actors: new Set(), wasFought: false });
    const round = rounds.at(-1);
    if (event?.$case === 'playerActed' && round) {
      const { seat, action, timedOut, unasked } = event.value;
      if (action === ActionKind.FOLD) folded.push(indexOf(seat));
      if (!timedOut && !unasked) round.actors.add(indexOf(seat));
      round.wasFought ||= action === ActionKind.BET || action === ActionKind.RAISE;
    }
    if (event?.$case !== 'handSettled' || !started || started.settings?.tournamentId !== undefined) continue;
    if (event.value.voided) return undefined;

    const { players, stakes, settings, bombPot } = started;
    const stackOf = (at: number): number | undefined =>
      event.value.stacks.find(({ seat }) => seat === at)?.amount;
    const nets = players.map(({ seat, stack }) => (stackOf(seat) ?? stack) - stack);
    const ante = bombPot?.ante ?? 0;
    const hasHalfIn = (index: number): boolean =>
      2 * (-(nets[index] ?? 0) - ante) >= (players[index]?.stack ?? 0) - ante;
    return {
      players: players.map(({ playerId, name, isBot }) => [playerId, name, isBot]),
      isPrivate: settings?.isPrivate ?? false,
      unit: stakes?.bigBlind || stakes?.smallBet || 1,
      nets,
      surrendered: folded.filter(hasHalfIn),
      duels: rounds.slice(bombPot ? 0 : 1).flatMap(({ actors, wasFought }) => {
        const [first, second, third] = actors;
        return first === undefined || second === undefined || third !== undefined
          ? []
          : [[first, second, wasFought] as const];
      }),
    };
  }
  return undefined;
}
