import { casinoErrors } from './errors/casino-errors.js';
import type { ErrorEntry } from './errors/error-entry.js';
import { memberErrors } from './errors/member-errors.js';
import { moneyErrors } from './errors/money-errors.js';
import { requestErrors } from './errors/request-errors.js';
import { siteErrors } from './errors/site-errors.js';
import { ssoErrors } from './errors/sso-errors.js';
import { tableErrors } from './errors/table-errors.js';
import { tournamentErrors } from './errors/tournament-errors.js';
import { upkeepErrors } from './errors/upkeep-errors.js';

const ENTRIES = {
  ...requestErrors,
  ...memberErrors,
  ...siteErrors,
  ...ssoErrors,
  ...moneyErrors,
  ...tableErrors,
  ...tournamentErrors,
  ...casinoErrors,
  ...upkeepErrors,
};

export type ErrorCode = keyof typeof ENTRIES;

/** Every code that a client can be refused with, each with its HTTP status and its meaning. */
export const ERROR_CODES: Readonly<Record<ErrorCode, ErrorEntry>> = ENTRIES;

export function isErrorCode(code: string): code is ErrorCode {
  return Object.hasOwn(ERROR_CODES, code);
}
