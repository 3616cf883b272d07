import type { SettingFields } from '@cardroom/contracts/api';

type Rules = Pick<SettingFields, 'signUp' | 'guests'>;

export function admitsGuests({ signUp, guests }: Rules): boolean {
  return guests && signUp !== 'closed';
}

/** Whether any stranger can get an account. Such a room need hide nothing from those who are not signed in. */
export function admitsAnyone(rules: Rules): boolean {
  return rules.signUp === 'open' || admitsGuests(rules);
}
