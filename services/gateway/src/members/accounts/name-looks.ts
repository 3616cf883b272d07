import { nameKeyOf } from '@cardroom/contracts';
import unhomoglyph from 'unhomoglyph';

/** Raise it when this file or the library's table changes. Each gateway then makes the stored looks again as it starts. */
export const LOOKS_VERSION = 1;

/** Unicode's skeleton (UTS #39): each character becomes the one that it can be taken for. */
export function skeletonOf(text: string): string {
  return unhomoglyph(text.normalize('NFD')).normalize('NFD');
}

export function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/** A dot over a letter that has one already, and a mark over the same mark, are not seen. */
function withoutHiddenMarks(skeleton: string): string {
  return skeleton.replace(/(?<=[ijl])\u0307/g, '').replace(/(\p{M})\1+/gu, '$1');
}

/** The name as it is written, in lower case but for L. So "BiII" is "Bill", and "Ian" is not "Lan". */
function writtenLookOf(name: string): string {
  const seen = name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  return withoutHiddenMarks(skeletonOf(seen).replace(/[^L]/gu, (each) => skeletonOf(each.toLowerCase())));
}

/** The name whatever its case. A letter such as the Cyrillic т passes for Latin only as a capital. */
export function caselessLookOf(name: string): string {
  const skeleton = nameKeyOf(name)
    .normalize('NFD')
    .replace(/./gu, (each) => [each, each.toUpperCase()].map(skeletonOf).find(isAscii) ?? skeletonOf(each));
  return withoutHiddenMarks(skeletonOf(skeleton.toLowerCase()).toLowerCase());
}

/**
 * A name's "looks": keys that look-alike names share. There are two, because a single key for case and shape would
 * make "Ali" the same as "All".
 */
export function looksOf(name: string): string[] {
  return [`caseless ${caselessLookOf(name)}`, `written ${writtenLookOf(name)}`];
}
