import type { Codec } from './call.js';
import { tournamentEffectOf } from './effects/tournament.js';
import { TournamentCommand } from './gen/cardroom/seating/v1/commands.js';
import { TournamentEvent } from './gen/cardroom/seating/v1/events.js';

export * from './gen/cardroom/seating/v1/commands.js';
export * from './gen/cardroom/seating/v1/events.js';
export * from './gen/cardroom/seating/v1/values.js';
export { linkedEntrantsCall } from './linked-entrants.js';
export { mayOpenOnline, roomZoneCall } from './opening.js';

export const SEATING_LOG = 'seating';

export const seatingLog = {
  name: SEATING_LOG,
  events: TournamentEvent as Codec<TournamentEvent>,
  commands: TournamentCommand as Codec<TournamentCommand>,
  effectOf: tournamentEffectOf,
  isOpenAfter: ({ event }: TournamentEvent): boolean | undefined =>
    event?.$case === 'created' || event?.$case === 'reopened'
      ? true
      : event?.$case === 'finished' || event?.$case === 'cancelled'
        ? false
        : undefined,
};
