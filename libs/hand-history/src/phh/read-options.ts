import { type Card, CardError } from '@cardroom/cards';
import type { VariantType } from '@cardroom/contracts/api';
import { hasBoard, VARIANT_FACTS } from '@cardroom/contracts/variants';
import { readCards } from './cards.js';
import { PhhError } from './error.js';
import { COUNT, type Fields, optional, TEXT } from './fields.js';
import type { PhhHand } from './hand.js';

const BOARD_TEXT_LENGTH_MAX = 30;

function invalid(name: string, fault: string): PhhError {
  return new PhhError('INVALID_FIELD', `The field ${name} ${fault}`);
}

function readSecondBoard(text: string): (Card | null)[] {
  if (text.length > BOARD_TEXT_LENGTH_MAX) throw invalid('_second_board', 'must be at most five cards.');
  try {
    return readCards(text);
  } catch (error) {
    if (!(error instanceof CardError)) throw error;
    throw invalid('_second_board', `must be cards, such as 2c7d9h3sKd. ${error.message}`);
  }
}

/** The house options, which only Cardroom's own fields tell of. `blinds` are in the players' order. */
export function readOptions(
  fields: Fields,
  gameType: VariantType,
  blinds: readonly number[],
): Pick<PhhHand, 'straddler' | 'bombPotBoards' | 'secondBoard'> {
  const straddler = optional(fields, '_straddler', COUNT);
  const bombPotBoards = optional(fields, '_bomb_pot_boards', COUNT);
  const secondBoard = optional(fields, '_second_board', TEXT);
  const misplaced = ['_bomb_pot_boards', '_second_board'].find((name) => name in fields);
  if (misplaced !== undefined && !hasBoard(VARIANT_FACTS[gameType]))
    throw invalid(misplaced, 'is only for a game with a board.');
  const straddle = blinds[(straddler ?? 0) - 1] ?? 0;
  const isLargest = blinds.length > 2 && blinds.filter((blind) => blind >= straddle).length === 1;
  if (straddler !== undefined && !isLargest)
    throw invalid('_straddler', 'must be the number of a player with a straddle in blinds_or_straddles.');
  if (bombPotBoards !== undefined && (bombPotBoards > 2 || blinds.some((blind) => blind !== 0)))
    throw invalid('_bomb_pot_boards', 'must be 1 or 2, in a hand with no blinds.');
  return {
    straddler: straddler === undefined ? undefined : straddler - 1,
    bombPotBoards,
    secondBoard: secondBoard === undefined ? undefined : readSecondBoard(secondBoard),
  };
}
