import { caselessLookOf } from './name-looks.js';

/** What stands in the place of an erased account's name, before a part of its id. */
export const ERASED_LABEL = 'Erased member';

const LEET: Readonly<Record<string, string>> = { 3: 'e', 4: 'a', '@': 'a', 5: 's', $: 's', 7: 't', i: 'l' };

/** Looser than a look, since few names come near a title: accents and digits for letters do not count either. */
function lettersOf(text: string): string {
  return caselessLookOf(text)
    .replace(/[3457@$i]/g, (each) => LEET[each] ?? each)
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function listOf(words: string): string[] {
  return words.split(' ').map(lettersOf);
}

/** Refused even beside a name, as in "Admin Bob". */
const TOP_TITLES = listOf('admin administrator moderator sysadmin');
/** Refused even with a short number, as in "admin2". */
const NUMBERED_TITLES = [...TOP_TITLES, ...listOf('admins administration moderators staff support helpdesk')];
const TITLES = [
  ...NUMBERED_TITLES,
  ...listOf('mod official operator owner manager management director finance cashier floor floorman dealer'),
  ...listOf('security system cardroom'),
];
/** Words that may stand beside a title and still pass for staff, as in "Head Dealer". */
const TRIMMINGS = listOf(
  'the real head chief super room club poker casino site house host team desk customer tech tournament',
);

/** Whether the letters are nothing but titles and trimmings, with at least one title. */
function isTitle(letters: string, titles: readonly string[]): boolean {
  const word = `(?:${[...new Set([...titles, ...TITLES, ...TRIMMINGS])].join('|')})`;
  return new RegExp(`^${word}*(?:${titles.join('|')})${word}*$`, 'u').test(letters);
}

/** Whether a name passes for staff, for the room or for an erased account. "Badminton" and "staff-k2j4" do not. */
export function passesForStaff(name: string, roomName: string): boolean {
  const plain = name.normalize('NFKC');
  const titles = [...TITLES, lettersOf(roomName)].filter((title) => title !== '');
  // Without its ends too, where a sign such as | or $ is an ornament and not a letter.
  const wholes = [plain, plain.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, '')];
  const unnumbered = plain.replace(/(?<!\d)\d{1,3}[^\p{L}\d]?$/u, '');
  const tags = plain.match(/(?<=[\p{Ps}<])[^\p{Ps}\p{Pe}<>]+(?=[\p{Pe}>])|^[^:]+(?=:)/gu) ?? [];
  return (
    [...wholes, ...tags].some((part) => isTitle(lettersOf(part), titles)) ||
    isTitle(lettersOf(unnumbered), NUMBERED_TITLES) ||
    plain.split(/\s+/).some((word) => TOP_TITLES.includes(lettersOf(word))) ||
    lettersOf(plain).startsWith(lettersOf(ERASED_LABEL))
  );
}
