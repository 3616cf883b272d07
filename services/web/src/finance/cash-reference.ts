import { isoTimeOf } from '@cardroom/client';

interface Payment {
  playerId: string;
  amount: number;
  at: number;
  timeZone: string;
}

/** Enough of an id to tell a room's players apart. */
const ID_LENGTH = 8;

/**
 * A reference for a payment that has none. The ledger takes a reference once, so it refuses the same amount for the
 * same player on the same day, whoever posts it. A payment that is said to be another one adds its time of day.
 */
export function cashReference({ playerId, amount, at, timeZone }: Payment, isAnother: boolean): string {
  const time = isoTimeOf(at, timeZone);
  const when = isAnother ? `${time.slice(0, 10)} ${time.slice(11, 19)}` : time.slice(0, 10);
  return `cash ${when}/${amount}/${playerId.slice(-ID_LENGTH)}`;
}
