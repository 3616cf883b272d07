import type { PossibleErrors } from '@cardroom/contracts/api';
import type { Logger } from '@cardroom/service-kit';

const logged = new Set<string>();

/**
 * Logs, once, a code that the reference does not list for this route or message. The client gets its refusal all the
 * same. The tests' rooms fail on this line, which keeps the lists true.
 */
export function noteIfUndeclared(
  logger: Logger,
  of: string,
  { own, common }: PossibleErrors,
  code: string,
): void {
  if ([...own, ...common].some((each) => each === code) || logged.has(`${of} ${code}`)) return;
  logged.add(`${of} ${code}`);
  logger.warn(`The reference does not list ${code} for ${of}`);
}
