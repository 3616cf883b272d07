import { zonedTimeOf } from '@cardroom/service-kit';

/** The last that a gateway told of. It only words refusals, and each of those names its zone. */
let timeZone = 'UTC';

export function hearTimeZone(name: string): void {
  timeZone = name;
}

export function roomTimeOf(atMs: number): string {
  return zonedTimeOf(atMs, timeZone);
}
