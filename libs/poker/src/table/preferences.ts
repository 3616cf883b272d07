import type { Refused } from '@cardroom/contracts';
import type { Preferences, SetPreferences } from '@cardroom/contracts/table';
import { NOT_SEATED } from './leaving.js';
import type { Ruling } from './ruling.js';
import { seatOf } from './state.js';

const NO_PREFERENCES: Preferences = { straddle: false, runItTwice: false };

/** A wish for an option that the table lacks is kept, and counts if the table takes it up. */
export function setPreferences(ruling: Ruling, command: SetPreferences): Refused | undefined {
  const seat = seatOf(ruling.table, command.playerId);
  if (seat === undefined) return NOT_SEATED;
  const before = seat.preferences ?? NO_PREFERENCES;
  const { straddle = before.straddle, runItTwice = before.runItTwice } = command;
  if (straddle !== before.straddle || runItTwice !== before.runItTwice)
    ruling.log({
      $case: 'preferencesSet',
      value: { seat: seat.seat, preferences: { straddle, runItTwice } },
    });
  return undefined;
}
