// What the logs alone must show, whatever has gone wrong. The simulation and the real faults both ask.
import type { CasinoEvent } from '@cardroom/contracts/casino';
import type { TableEvent } from '@cardroom/contracts/table';
import type { Committed } from '@cardroom/event-log';

type Commits<Event> = readonly Committed<Event>[];
export type Net = readonly [playerId: string, chips: number];

/** Every event, with the aggregate that logged it. */
export function eventsIn<Event extends { event?: unknown }>(commits: Commits<Event>) {
  return commits.flatMap(({ aggregateId: id, events }) =>
    events.map(({ event }) => ({ id, event: event.event as Event['event'] })),
  );
}

export function countOf(commits: Commits<{ event?: { $case: string } }>, name: string): number {
  return eventsIn(commits).filter(({ event }) => event?.$case === name).length;
}

export function timeOuts(commits: Commits<TableEvent>): string[] {
  return eventsIn(commits).flatMap(({ id, event }) =>
    event?.$case === 'playerActed' && event.value.timedOut
      ? [`Seat ${event.value.seat} at ${id} was timed out by an outage.`]
      : [],
  );
}

/** How many times each stake that was held has been settled or refunded. */
function resolutions(commits: Commits<CasinoEvent>): Map<string, number> {
  const times = new Map<string, number>();
  for (const { id, event } of eventsIn(commits)) {
    if (event?.$case === 'stakeHeld') times.set(`${id} ${event.value.stake!.id}`, 0);
    if (event?.$case !== 'stakeSettled' && event?.$case !== 'stakeRefunded') continue;
    const stake = `${id} ${event.value.stake!.id}`;
    times.set(stake, (times.get(stake) ?? NaN) + 1);
  }
  return times;
}

export function wronglyResolved(commits: Commits<CasinoEvent>, { mayBeOpen = false } = {}): string[] {
  return [...resolutions(commits)]
    .filter(([, times]) => times !== 1 && !(mayBeOpen && times === 0))
    .map(([stake, times]) => `Stake ${stake} was resolved ${times} times.`);
}

/** For cash tables that are closed. */
export function* tableNets(commits: Commits<TableEvent>): Iterable<Net> {
  for (const { event } of eventsIn(commits)) {
    if (event?.$case === 'playerSeated') yield [event.value.playerId, -event.value.stack];
    if (event?.$case === 'chipsBought') yield [event.value.playerId, -event.value.amount];
    if (event?.$case === 'playerLeft') yield [event.value.playerId, event.value.cashOut];
  }
}

export function* casinoNets(commits: Commits<CasinoEvent>): Iterable<Net> {
  for (const { event } of eventsIn(commits)) {
    if (event?.$case !== 'stakeSettled') continue;
    const { stake, returned } = event.value;
    yield [stake!.playerId, returned - stake!.amount];
  }
}
