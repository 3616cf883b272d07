/** A uniform integer from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** Overwrites every word with random bits, as `crypto.getRandomValues` does. */
type Fill = (words: Uint32Array<ArrayBuffer>) => unknown;

const WORD_VALUES = 2 ** 32;
const BUFFER_WORDS = 4096;

/** Under half of all words are rejected, so a sound source never comes near this. */
const REJECTIONS_MAX = 128;

/**
 * An unbiased `Random` for bounds up to 2^32, which asks its source for many words at a time:
 * `randomFrom((words) => crypto.getRandomValues(words))`.
 */
export function randomFrom(fill: Fill): Random {
  const words = new Uint32Array(BUFFER_WORDS);
  let next = BUFFER_WORDS;
  return (bound) => {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD_VALUES) {
      throw new RangeError(`A bound is a whole number from 1 to 2^32, not ${bound}.`);
    }
    for (let rejections = 0; rejections < REJECTIONS_MAX; rejections++) {
      if (next === BUFFER_WORDS) {
        fill(words);
        next = 0;
      }
      const word = words[next++] ?? 0;
      const runStart = Math.floor(word / bound) * bound;
      // The last run of `bound` words is cut short, and would favour the low values.
      if (runStart + bound <= WORD_VALUES) return (word - runStart) >>> 0;
    }
    throw new Error('The random source is stuck: it keeps giving the highest values.');
  };
}

/** The same numbers for the same seed (sfc32), for tests and simulations. Never deal a real hand from it. */
export function seededRandom(seed: number): Random {
  if (!Number.isSafeInteger(seed)) throw new RangeError(`A seed is a whole number, not ${seed}.`);
  let [a, b, c, counter] = [0, seed | 0, Math.floor(seed / WORD_VALUES) | 0, 1];
  const nextWord = (): number => {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word;
  };
  // Neighbouring seeds start alike; these rounds part them.
  for (let round = 0; round < 20; round++) nextWord();
  return randomFrom((words) => {
    for (let index = 0; index < words.length; index++) words[index] = nextWord();
  });
}
