import { hash } from 'node:crypto';

/** A name's hash and length: enough to find the name in a text, in any case, without storing the name itself. */
export interface NameMark {
  readonly digest: string;
  readonly length: number;
}

/** What is kept of an erased account. */
export interface Erased {
  /** What stands in the place of its name. */
  readonly label: string;
  readonly marks: readonly NameMark[];
}

/**
 * Matches two characters of one word. Chinese, Japanese, Korean and Thai are left out, since they put no space after a
 * name.
 */
const IN_A_WORD = /^(?:(?![\p{sc=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}])[\p{L}\p{N}\p{M}]){2}$/u;

export function markOf(name: string): NameMark {
  return { digest: hash('sha256', `erased name\n${name.toLowerCase()}`).slice(0, 32), length: name.length };
}

function isEdge(text: string, at: number): boolean {
  return !IN_A_WORD.test(text.charAt(at - 1) + text.charAt(at));
}

/** Replaces each of the account's names in a text with its label. A name that is only part of a word stays. */
export function withoutNames(text: string, { label, marks }: Erased): string {
  // The label is looked for too, so that a name such as "member" is not found in it.
  const longestFirst = [markOf(label), ...marks].sort((a, b) => b.length - a.length);
  let result = '';
  for (let at = 0; at < text.length;) {
    const isHere = ({ digest, length }: NameMark): boolean =>
      isEdge(text, at + length) && markOf(text.slice(at, at + length)).digest === digest;
    const found = isEdge(text, at) ? longestFirst.find(isHere) : undefined;
    result += found ? label : text.charAt(at);
    at += found?.length ?? 1;
  }
  return result;
}
