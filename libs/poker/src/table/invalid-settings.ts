import { refuse, type Refused } from '@cardroom/contracts';

export function invalid(field: string, message: string): Refused {
  return refuse('INVALID_SETTINGS', message, field);
}

export function outOfRange(
  field: string,
  value: number,
  min: number,
  max: number,
  whole = true,
): Refused | undefined {
  if ((whole ? Number.isSafeInteger(value) : Number.isFinite(value)) && value >= min && value <= max)
    return undefined;
  return invalid(field, `${field} must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}.`);
}
