import leven from 'leven';

const TYPOS_MAX = 2;
/** Words that many names share, and that alone say nothing of what was meant. */
const FILLERS = ['id', 'is', 'ms', 'min', 'max'];

function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[\s_-]+/);
}

function isPartOf(part: string[], whole: string[]): boolean {
  return part.some((word) => !FILLERS.includes(word)) && part.every((word) => whole.includes(word));
}

/** Lower is nearer: a slip of the keys, and then a word too few or too many. Infinity is another name altogether. */
function distanceBetween(sent: string, known: string): number {
  const [sentWords, knownWords] = [wordsOf(sent), wordsOf(known)];
  const [one, other] = [sentWords.join(''), knownWords.join('')];
  if (Math.abs(one.length - other.length) <= TYPOS_MAX) {
    const typos = leven(one, other);
    const isShuffled = one.split('').sort().join() === other.split('').sort().join();
    if (typos <= (isShuffled || other.length > 6 ? TYPOS_MAX : 1)) return typos;
  }
  const isNested = isPartOf(sentWords, knownWords) || isPartOf(knownWords, sentWords);
  return isNested ? TYPOS_MAX + Math.abs(sentWords.length - knownWords.length) : Infinity;
}

/** The name that was probably meant, as `isPrivate` for `private`. */
export function nearName(sent: string, known: readonly string[]): string | undefined {
  const distances = known.map((name) => distanceBetween(sent, name));
  const least = Math.min(...distances);
  return least === Infinity ? undefined : known[distances.indexOf(least)];
}
