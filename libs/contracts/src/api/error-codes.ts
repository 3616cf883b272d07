import { memberErrors } from './errors/member-errors.js';
import { requestErrors } from './errors/request-errors.js';
import { siteErrors } from './errors/site-errors.js';

/** Every code that a client can be refused with, each with its HTTP status and its meaning. */
export const ERROR_CODES = { ...requestErrors, ...memberErrors, ...siteErrors };

export type ErrorCode = keyof typeof ERROR_CODES;
