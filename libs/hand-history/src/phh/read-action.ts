import { type Card, CardError } from '@cardroom/cards';
import { DECIMALS_MAX, decimalsOf } from './amounts.js';
import { readCards } from './cards.js';
import { actionLabel, PhhError, quoted } from './error.js';
import type { PhhAction, PhhMove } from './hand.js';

const TEXT_LENGTH_MAX = 200;
const AMOUNT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

function invalid(reason: string): PhhError {
  return new PhhError('INVALID_ACTION', reason);
}

function readPlayer(word: string | undefined, playerCount: number): number {
  const number = Number(/^p(\d+)$/i.exec(word ?? '')?.[1]);
  if (number >= 1 && number <= playerCount) return number - 1;
  throw invalid(`${quoted(word ?? '')} is not a player. This hand has p1 to p${playerCount}.`);
}

function cardsIn(words: readonly string[]): (Card | null)[] {
  const cards = readCards(words.join(' '));
  if (cards.length === 0)
    throw invalid('The cards are missing. Write them as AsKd, with ?? for an unknown one.');
  return cards;
}

function readAmount(words: readonly string[]): number {
  const text = words.join(' ');
  if (AMOUNT.test(text) && Number.isFinite(Number(text)) && decimalsOf(Number(text)) !== undefined) {
    return Number(text);
  }
  throw invalid(
    `${quoted(text)} is not an amount. Write the street's total as 1500 or 2.25, to at most ${DECIMALS_MAX} places.`,
  );
}

function readMove(text: string, playerCount: number, byLeaving: boolean): PhhMove {
  if (text.length > TEXT_LENGTH_MAX) throw invalid(`An action has at most ${TEXT_LENGTH_MAX} characters.`);
  const [actor = '', typed = '', ...rest] = text.split(/\s+/);
  const verb = typed.toLowerCase();
  if (actor.toLowerCase() === 'd') {
    if (verb === 'db') return { type: 'deal_board', cards: cardsIn(rest) };
    if (verb !== 'dh') throw invalid('The dealer deals hole cards (dh) or board cards (db).');
    return { type: 'deal_hole', player: readPlayer(rest[0], playerCount), cards: cardsIn(rest.slice(1)) };
  }
  const player = readPlayer(actor, playerCount);
  if (verb === 'cbr') return { type: 'bet_or_raise', player, amount: readAmount(rest) };
  if (verb === 'sd') return { type: 'discard', player, cards: rest.length === 0 ? [] : cardsIn(rest) };
  if (verb === 'sm' && rest.length > 0) {
    return { type: 'show', player, cards: rest.join('') === '-' ? [] : cardsIn(rest) };
  }
  if (rest.length === 0) {
    if (verb === 'sm') return { type: 'muck', player };
    if (verb === 'pb') return { type: 'bring_in', player };
    if (verb === 'cc') return { type: 'check_or_call', player };
    if (verb === 'f') return { type: 'fold', player, byLeaving };
  }
  throw invalid("A player's action is f, cc, pb, sd or sm with or without cards, or cbr with an amount.");
}

/** Reads a hand's `actions`, with amounts in the file's units. Fillers and mere commentary are left out. */
export function readActions(
  entries: readonly string[],
  playerCount: number,
  foldsByLeaving: readonly number[],
  fillers: ReadonlySet<number>,
): PhhAction[] {
  return entries.flatMap((entry, index) => {
    const number = index + 1;
    const byLeaving = foldsByLeaving.includes(number);
    // A fold out of turn is hidden from other readers as commentary.
    const written = byLeaving ? entry.replace(/^\s*#/, '') : entry;
    const place = { number, text: (written.split('#', 1)[0] ?? '').trim() };
    if (place.text === '' || fillers.has(number)) return [];
    try {
      return { ...readMove(place.text, playerCount, byLeaving), ...place };
    } catch (error) {
      if (!(error instanceof PhhError || error instanceof CardError)) throw error;
      throw invalid(`${actionLabel(place)}: ${error.message}`);
    }
  });
}
