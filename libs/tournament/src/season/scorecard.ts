import { nameKeyOf } from '@cardroom/contracts';
import type { SeasonResult } from '@cardroom/contracts/api';
import type { Tournament } from '../state/tournament.js';
import { NO_COUNTS } from '../view/counts.js';
import { entrantsByRank, standingsAmong } from '../view/standings.js';
import type { Placing } from './points.js';

export interface Finisher extends Placing {
  readonly accountId: string | null;
  readonly name: string;
  /** The same for one person in every event. */
  readonly personKey: string;
}

/** All that a season needs of one event, whatever its points rule. */
export interface Scorecard {
  readonly event: Pick<
    SeasonResult,
    'tournamentId' | 'tournamentName' | 'mode' | 'at' | 'isFinal' | 'players'
  >;
  readonly finishers: readonly Finisher[];
}

/** When the event was played, or is to be. */
export function playedAtMs({ startedAt, settings, createdAt }: Tournament): number {
  return startedAt ?? settings.startsAt ?? createdAt;
}

function countInto<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** Those who have a place so far. Bots fill their places and count in the field, but are left out. */
export function scorecardOf(tournament: Tournament): Scorecard {
  const { id, settings, status, players } = tournament;
  const entrants = entrantsByRank(tournament, NO_COUNTS);
  const standings = entrants.map(standingsAmong(tournament, entrants, NO_COUNTS));
  const atPlace = new Map<number | null, number>();
  for (const { place } of standings) countInto(atPlace, place);

  const namesakes = new Map<string, number>();
  for (const { accountId, name } of standings) if (accountId === null) countInto(namesakes, nameKeyOf(name));
  // Nothing says which of two namesakes in one event is the player of that name in other events. Neither is joined to
  // that player until a director renames or links one.
  const keyOfUnlinked = (entrantId: string, nameKey: string): string =>
    namesakes.get(nameKey) === 1 ? `name/${nameKey}` : `entry/${id}/${entrantId}`;
  const finishers = standings.flatMap(
    ({ id: entrantId, accountId, name, isBot, place, knockouts }): Finisher[] => {
      const personKey = accountId ?? keyOfUnlinked(entrantId, nameKeyOf(name));
      if (isBot || place === null || status === 'cancelled') return [];
      return [{ accountId, name, personKey, place, sharedBy: atPlace.get(place) ?? 1, knockouts }];
    },
  );
  return {
    event: {
      tournamentId: id,
      tournamentName: settings.name,
      mode: settings.isOnline ? 'online' : 'live',
      at: playedAtMs(tournament),
      isFinal: status === 'finished',
      players,
    },
    finishers,
  };
}
