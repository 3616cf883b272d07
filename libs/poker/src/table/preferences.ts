import type { Refused } from '@cardroom/contracts';
import type { Preferences, SetPreferences } from '@cardroom/contracts/table';
import { NOT_SEATED } from './not-seated.js';
import type { Ruling } from './ruling.js';
import { seatOf } from './state.js';
import { whyNotTopUpTo } from './top-ups.js';

const NO_PREFERENCES: Preferences = { straddle: false, runItTwice: false };
const FIELDS = ['straddle', 'runItTwice', 'topUpTo', 'isTopUpStopped'] as const;

/** A preference for an option that the table lacks is kept, and takes effect if the option is turned on. */
export function setPreferences(ruling: Ruling, command: SetPreferences): Refused | undefined {
  const seat = seatOf(ruling.table, command.playerId);
  if (seat === undefined) return NOT_SEATED;
  const before = seat.preferences ?? NO_PREFERENCES;
  const { straddle = before.straddle, runItTwice = before.runItTwice, topUpTo } = command;
  const refusal = topUpTo ? whyNotTopUpTo(ruling.table, topUpTo) : undefined;
  if (refusal) return refusal;
  const preferences: Preferences = {
    ...before,
    straddle,
    runItTwice,
    ...(topUpTo !== undefined && { topUpTo: topUpTo === 0 ? undefined : topUpTo, isTopUpStopped: undefined }),
  };
  if (FIELDS.some((field) => preferences[field] !== before[field]))
    ruling.log({ $case: 'preferencesSet', value: { seat: seat.seat, preferences } });
  return undefined;
}
