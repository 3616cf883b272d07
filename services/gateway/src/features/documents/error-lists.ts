import { ERROR_CODES, type ErrorCode, type PossibleErrors } from '@cardroom/contracts/api';

const CODES = (Object.keys(ERROR_CODES) as ErrorCode[]).sort();

/** For a document's root, as `x-error-codes`. */
export const CATALOGUE = Object.fromEntries(
  CODES.map((code) => [code, { status: ERROR_CODES[code][0], description: ERROR_CODES[code][1] }]),
);

/** Gives a generated client names for the codes. No field has this type, since a later release may add codes. */
export const ERROR_CODE_SCHEMA = {
  type: 'string',
  description:
    "The codes of this release. The document's `x-error-codes` gives each one's status and meaning",
  enum: CODES,
};

/** The lists that programs read, on an operation or a message. */
export function errorFields({ own, common }: PossibleErrors): object {
  return { 'x-error-codes': own, 'x-common-error-codes': common };
}

/** The same for people, whose viewers show only descriptions. */
export function meaningsOf(codes: readonly ErrorCode[]): string {
  return codes.map((code) => `- \`${code}\`: ${ERROR_CODES[code][1]}`).join('\n');
}

export function namesOf(codes: readonly ErrorCode[]): string {
  return codes.map((code) => `\`${code}\``).join(', ');
}
