import type { SettingFields } from '@cardroom/contracts/api';

type Rules = Pick<SettingFields, 'signUp' | 'guests'>;

export function admitsGuests({ signUp, guests }: Rules): boolean {
  return guests && signUp !== 'closed';
}

/** Such a room has nothing to keep from a stranger, who could simply come in. */
export function admitsAnyone(rules: Rules): boolean {
  return rules.signUp === 'open' || admitsGuests(rules);
}
