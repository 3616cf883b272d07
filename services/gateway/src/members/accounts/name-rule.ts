import { Refusal } from '../../base/refusal.js';
import { isAscii, skeletonOf } from './name-looks.js';
import { passesForStaff } from './staff-names.js';

/** Characters that cannot be seen, including Braille's blank and the thinnest spaces. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\u2006\u2009\u200A]/u;

/** The unseen characters that writing needs, each in its place. */
const NEEDED = new RegExp(
  [
    // Persian and the scripts of India join letters, or keep them apart.
    /(?<=[\u0600-\u0DFF\u1780-\u18AF])[\u200C\u200D]/u,
    // An emoji made of several, one in colour, a keycap, and a region's flag.
    /(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?)\u200D(?=\p{Extended_Pictographic})/u,
    /(?<=\p{Extended_Pictographic})[\uFE0E\uFE0F]|\uFE0F(?=\u20E3)/u,
    /(?<=\u{1F3F4})[\u{E0061}-\u{E007A}]{4,6}\u{E007F}/u,
    // A family's own form of a Han character.
    /(?<=\p{Script=Han})\p{Variation_Selector}/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

const LATIN_LIKE = /[\p{Script=Cyrillic}\p{Script=Greek}\p{Script=Armenian}\p{Script=Cherokee}]/gu;

/** Whether a word reads as Latin and has letters that are not, as "Pаul" with a Cyrillic а. */
function mixesScripts(word: string): boolean {
  const foreign = word.normalize('NFD').match(LATIN_LIKE) ?? [];
  return foreign.length > 0 && /\p{Script=Latin}/u.test(word) && foreign.map(skeletonOf).every(isAscii);
}

function refusal(code: string, message: string): Refusal {
  return new Refusal(code, message, { field: 'name' });
}

export function nameTaken(): Refusal {
  return refusal('NAME_TAKEN', "That name is taken, or looks like another member's. Choose another.");
}

function nameReserved(): Refusal {
  return refusal('NAME_RESERVED', 'That name could pass for the room or its staff. Choose another.');
}

/** What is wrong with the way that a name is written. */
export function faultInSpelling(name: string): Refusal | undefined {
  if (UNSEEN.test(name.replace(NEEDED, '')))
    return refusal('NAME_MISLEADING', 'That name has a character that cannot be seen. Type it afresh.');
  if (name.match(/[\p{L}\p{M}]+/gu)?.some(mixesScripts))
    return refusal('NAME_MISLEADING', 'That name mixes look-alike letters of two alphabets. Keep to one.');
  return undefined;
}

/** What is wrong with a new name, whoever else is in the room. */
export function faultInName(name: string, roomName: string): Refusal | undefined {
  return passesForStaff(name, roomName) ? nameReserved() : faultInSpelling(name);
}
