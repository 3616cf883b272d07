import { type Outcome, refuse, type Refused } from '@cardroom/contracts';
import { HOST_RAKE_PERCENT_MAX } from '@cardroom/contracts/api';
import type { AgreedRake, Settings } from '@cardroom/contracts/table';
import type { TableState } from './state.js';

const TERMS = ['rakePercent', 'rakeCap', 'noFlopNoDrop'] as const;

/**
 * Records whether an admin set the rake. While it is above the hosts' maximum, only an admin may change its percent,
 * cap or no-flop rule.
 */
export function withRakeSetter(before: Settings, after: Settings, isAdmin: boolean): Outcome<Settings> {
  const field = TERMS.find((term) => after[term] !== before[term]);
  if (field === undefined) return { ok: true, value: after };
  if (after.rakePercent > HOST_RAKE_PERCENT_MAX && !isAdmin)
    return refuse('FORBIDDEN', `Only an admin may set a rake of over ${HOST_RAKE_PERCENT_MAX}%.`, field);
  return { ok: true, value: { ...after, rakeByAdmin: isAdmin } };
}

function takesMore({ rakePercent, rakeCap, rakeByAdmin }: Settings, agreed: AgreedRake): boolean {
  if (rakePercent === 0 || rakeByAdmin) return false;
  return rakePercent > agreed.percent || (agreed.cap > 0 && (rakeCap === 0 || rakeCap > agreed.cap));
}

/** The room seats a player some time after they asked, and the host may have raised the rake meanwhile. */
export function whyNotRake({ settings, nextSettings }: TableState, agreed?: AgreedRake): Refused | undefined {
  if (agreed === undefined || !takesMore(nextSettings ?? settings, agreed)) return undefined;
  return refuse('RAKE_RAISED', 'The host has raised the rake here. Look at the table before you sit down.');
}
