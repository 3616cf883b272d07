import { VARIANT_FACTS, type VariantType } from '@cardroom/client';

const ACE_HIGH = 'AKQJT98765432';
const ACE_LOW = 'KQJT98765432A';

/** Draw and lowball hands are read from the highest card down. Any other stays as it was dealt. */
export function inReadingOrder(gameType: VariantType, cards: readonly string[]): readonly string[] {
  const { high, streets } = VARIANT_FACTS[gameType];
  const isAceLow = high === 'ace_to_five' || high === 'badugi';
  if (!isAceLow && !streets.some(({ isDraw }) => isDraw)) return cards;
  const ranks = isAceLow ? ACE_LOW : ACE_HIGH;
  const placeOf = (card: string): number => ranks.indexOf(card.charAt(0));
  return cards.toSorted((a, b) => placeOf(a) - placeOf(b) || a.localeCompare(b));
}
