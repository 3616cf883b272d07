import type { z } from 'zod';

type Issue = z.core.$ZodRawIssue;
type IssueOf<Code> = Extract<Issue, { code: Code }>;

const REQUIRED = 'This is required.';
const UNFIT = 'This is not a value that can be taken here.';
const CHOICES_SHOWN_MAX = 40;

const KIND_WORDS: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object with named fields',
  record: 'an object with named fields',
};

const FORMAT_WORDS: Partial<Record<string, string>> = {
  date: 'Give a date, such as 2027-03-31.',
  time: 'Give a time of day, such as 19:30.',
  datetime: 'Give a date and a time, such as 2027-03-31T19:30:00Z.',
  url: 'Give a whole address, such as https://example.org.',
};

/**
 * Words for a person in place of Zod's, which speak of its types. A schema's own message still comes first.
 * Pass it wherever a schema's refusal is shown: `schema.safeParse(input, IN_PLAIN_WORDS)`.
 */
export const IN_PLAIN_WORDS = { error: wordsFor };

function wordsFor(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type': {
      if (issue.input === undefined) return REQUIRED;
      const kind = KIND_WORDS[issue.expected];
      return kind ? `This must be ${kind}.` : UNFIT;
    }
    case 'too_small':
      return tooSmall(issue);
    case 'too_big':
      return tooBig(issue);
    case 'invalid_value':
      return choiceOf(issue.values);
    case 'invalid_union':
      if (issue.input === undefined) return REQUIRED;
      return Array.isArray(issue['options']) ? choiceOf(issue['options']) : UNFIT;
    case 'invalid_format':
      return FORMAT_WORDS[issue.format] ?? 'This is not written in the form that is needed here.';
    case 'not_multiple_of':
      return `This must be a multiple of ${figure(issue.divisor)}.`;
    case 'unrecognized_keys':
      return `There is no field named ${issue.keys[0]?.slice(0, 100) ?? ''}.`;
    case 'invalid_key':
      return 'This is not a name that can be used here.';
    case 'invalid_element':
    case 'custom':
      return UNFIT;
  }
}

function tooSmall({ origin, minimum, inclusive, exact }: IssueOf<'too_small'>): string {
  const least = figure(minimum);
  if (origin === 'string')
    return minimum === 1
      ? 'This cannot be empty.'
      : `This needs ${exact ? 'exactly' : 'at least'} ${least} characters.`;
  if (origin === 'array' || origin === 'set')
    return `Give ${exact ? 'exactly' : 'at least'} ${minimum === 1 ? 'one' : least}.`;
  return inclusive === false ? `This must be more than ${least}.` : `The least is ${least}.`;
}

function tooBig({ origin, maximum, inclusive, exact }: IssueOf<'too_big'>): string {
  const most = figure(maximum);
  if (origin === 'string')
    return exact ? `This needs exactly ${most} characters.` : `The most is ${most} characters.`;
  if (origin === 'array' || origin === 'set') return `Give ${exact ? 'exactly' : 'no more than'} ${most}.`;
  return inclusive === false ? `This must be less than ${most}.` : `The most is ${most}.`;
}

function choiceOf(values: readonly unknown[]): string {
  const shown = values.slice(0, CHOICES_SHOWN_MAX).map((value) => JSON.stringify(value));
  if (values.length > shown.length) shown.push('…');
  return values.length === 1 ? `This must be ${shown.join()}.` : `Choose one of ${shown.join(', ')}.`;
}

function figure(value: number | bigint): string {
  return value.toLocaleString('en', { maximumFractionDigits: 10 });
}
