export const STREET_NAMES = [
  ...(['preflop', 'flop', 'turn', 'river'] as const),
  ...(['third', 'fourth', 'fifth', 'sixth', 'seventh'] as const),
  ...(['predraw', 'draw', 'first_draw', 'second_draw', 'third_draw'] as const),
] as const;

/** What one street deals: to each player, face down and then face up, or to the board. */
export interface StreetPlan {
  readonly name: (typeof STREET_NAMES)[number];
  readonly down: number;
  readonly up: number;
  readonly board: number;
  /** Each player in turn may change cards before the betting. */
  readonly isDraw?: true;
}

export type RankingName =
  'high' | 'short_deck_high' | 'eight_or_better' | 'ace_to_five' | 'deuce_to_seven' | 'badugi';

/** All that sets one game of poker apart from the others. It is plain data, so a program without the rules can read it. */
export interface VariantFacts {
  readonly name: string;
  /** What a newcomer to the game most needs to know. */
  readonly summary: string;
  /** What follows the limit's letter in a PHH file. */
  readonly phhCode: string;
  /** The game's name in a PokerStars hand history. */
  readonly starsName: string;
  readonly deck: 'full' | 'short';
  readonly streets: readonly StreetPlan[];
  /** A game with a bring-in has no button: the up-cards decide who acts first. */
  readonly forcedBets: 'blinds' | 'button_blind' | 'bring_in';
  readonly selection: 'any_five' | 'two_plus_three';
  /** What wins the pot, or its larger half. In lowball that is a low. */
  readonly high: RankingName;
  /** Takes half of each pot, if a hand qualifies. */
  readonly low?: RankingName;
  readonly defaultLimit: 'NO_LIMIT' | 'POT_LIMIT' | 'FIXED_LIMIT';
  readonly seatsMax: number;
}

function boardStreets(holeCards: number): StreetPlan[] {
  return [
    { name: 'preflop', down: holeCards, up: 0, board: 0 },
    { name: 'flop', down: 0, up: 0, board: 3 },
    { name: 'turn', down: 0, up: 0, board: 1 },
    { name: 'river', down: 0, up: 0, board: 1 },
  ];
}

const TEXAS_HOLDEM: VariantFacts = {
  name: 'Hold’em',
  summary: 'Two cards each and five on the board. The best five win.',
  phhCode: 'T',
  starsName: "Hold'em",
  deck: 'full',
  streets: boardStreets(2),
  forcedBets: 'blinds',
  selection: 'any_five',
  high: 'high',
  defaultLimit: 'NO_LIMIT',
  seatsMax: 10,
};

const OMAHA: VariantFacts = {
  ...TEXAS_HOLDEM,
  name: 'Omaha',
  summary: 'Four cards each. Play exactly two of them with three from the board.',
  phhCode: 'O',
  starsName: 'Omaha',
  streets: boardStreets(4),
  selection: 'two_plus_three',
  defaultLimit: 'POT_LIMIT',
};

const OMAHA_5: VariantFacts = {
  ...OMAHA,
  name: 'Five-card Omaha',
  summary: 'Five cards each. Play exactly two of them with three from the board.',
  phhCode: 'O5',
  starsName: '5 Card Omaha',
  streets: boardStreets(5),
  seatsMax: 8,
};

const OMAHA_HI_LO: VariantFacts = {
  ...OMAHA,
  name: 'Omaha hi-lo',
  summary: 'Omaha, with half the pot for the best low of five different ranks, eight or under.',
  phhCode: 'O/8',
  starsName: 'Omaha Hi/Lo',
  low: 'eight_or_better',
};

const SHORT_DECK: VariantFacts = {
  ...TEXAS_HOLDEM,
  name: 'Short deck',
  summary: 'Hold’em without the twos to fives. A flush beats a full house, and A-6-7-8-9 is a straight.',
  phhCode: 'S',
  starsName: "6+ Hold'em",
  deck: 'short',
  forcedBets: 'button_blind',
  high: 'short_deck_high',
};

const STUD_7_CARD: VariantFacts = {
  name: 'Seven-card stud',
  summary: 'Seven cards each, four of them face up, and no board. The best five win.',
  phhCode: '7S',
  starsName: '7 Card Stud',
  deck: 'full',
  streets: [
    { name: 'third', down: 2, up: 1, board: 0 },
    { name: 'fourth', down: 0, up: 1, board: 0 },
    { name: 'fifth', down: 0, up: 1, board: 0 },
    { name: 'sixth', down: 0, up: 1, board: 0 },
    { name: 'seventh', down: 1, up: 0, board: 0 },
  ],
  forcedBets: 'bring_in',
  selection: 'any_five',
  high: 'high',
  defaultLimit: 'FIXED_LIMIT',
  seatsMax: 8,
};

const STUD_HI_LO: VariantFacts = {
  ...STUD_7_CARD,
  name: 'Stud hi-lo',
  summary: 'Stud, with half the pot for the best low of five different ranks, eight or under.',
  phhCode: '7S/8',
  starsName: '7 Card Stud Hi/Lo',
  low: 'eight_or_better',
};

const RAZZ: VariantFacts = {
  ...STUD_7_CARD,
  name: 'Razz',
  summary: 'Stud for the lowest five. The ace is low, and only pairs count against you: 5-4-3-2-A is best.',
  phhCode: 'R',
  starsName: 'Razz',
  high: 'ace_to_five',
};

function drawStreets(cards: number, ...draws: StreetPlan['name'][]): StreetPlan[] {
  return [
    { name: 'predraw', down: cards, up: 0, board: 0 },
    ...draws.map((name): StreetPlan => ({ name, down: 0, up: 0, board: 0, isDraw: true })),
  ];
}

const FIVE_CARD_DRAW: VariantFacts = {
  ...TEXAS_HOLDEM,
  name: 'Five-card draw',
  summary: 'Five cards each, and one chance to change any of them. The best hand wins.',
  phhCode: '5D',
  starsName: '5 Card Draw',
  streets: drawStreets(5, 'draw'),
  seatsMax: 6,
};

const DEUCE_SINGLE_DRAW: VariantFacts = {
  ...FIVE_CARD_DRAW,
  name: '2-7 single draw',
  summary:
    'One draw, and the worst hand wins. Aces are high, and straights and flushes count: 7-5-4-3-2 is best.',
  phhCode: '2L1D',
  starsName: 'Single Draw 2-7 Lowball',
  high: 'deuce_to_seven',
  seatsMax: 7,
};

const DEUCE_TRIPLE_DRAW: VariantFacts = {
  ...DEUCE_SINGLE_DRAW,
  name: '2-7 triple draw',
  summary:
    'Three draws, and the worst hand wins. Aces are high, and straights and flushes count: 7-5-4-3-2 is best.',
  phhCode: '2L3D',
  starsName: 'Triple Draw 2-7 Lowball',
  streets: drawStreets(5, 'first_draw', 'second_draw', 'third_draw'),
  defaultLimit: 'FIXED_LIMIT',
  seatsMax: 6,
};

const BADUGI: VariantFacts = {
  ...DEUCE_TRIPLE_DRAW,
  name: 'Badugi',
  summary:
    'Four cards and three draws. Most cards of unlike rank and suit win, then the lowest. The ace is low.',
  phhCode: 'B',
  starsName: 'Badugi',
  streets: drawStreets(4, 'first_draw', 'second_draw', 'third_draw'),
  high: 'badugi',
  seatsMax: 8,
};

/**
 * A new variant is one more entry here: the rules, the API's schemas, the verifier, the hand histories and the web
 * client all read it. A new ranking must also be named in `libs/poker/src/hand/variants.ts`.
 */
export const VARIANT_FACTS = {
  TEXAS_HOLDEM,
  OMAHA,
  OMAHA_5,
  OMAHA_HI_LO,
  SHORT_DECK,
  STUD_7_CARD,
  STUD_HI_LO,
  RAZZ,
  FIVE_CARD_DRAW,
  DEUCE_SINGLE_DRAW,
  DEUCE_TRIPLE_DRAW,
  BADUGI,
} as const;

type VariantType = keyof typeof VARIANT_FACTS;

export const VARIANT_TYPES = Object.keys(VARIANT_FACTS) as readonly VariantType[];

/** What a mix deals when it is given no list. */
export const DEFAULT_MIX: readonly VariantType[] = /* @__PURE__ */ VARIANT_TYPES.slice(0, 7);

interface MixPreset {
  readonly name: string;
  readonly variants: readonly VariantType[];
  readonly limits: readonly VariantFacts['defaultLimit'][];
}

const HORSE: MixPreset = {
  name: 'HORSE',
  variants: ['TEXAS_HOLDEM', 'OMAHA_HI_LO', 'RAZZ', 'STUD_7_CARD', 'STUD_HI_LO'],
  limits: ['FIXED_LIMIT', 'FIXED_LIMIT', 'FIXED_LIMIT', 'FIXED_LIMIT', 'FIXED_LIMIT'],
};

const EIGHT_GAME: MixPreset = {
  name: 'Eight-game',
  variants: ['DEUCE_TRIPLE_DRAW', ...HORSE.variants, 'TEXAS_HOLDEM', 'OMAHA'],
  limits: ['FIXED_LIMIT', ...HORSE.limits, 'NO_LIMIT', 'POT_LIMIT'],
};

export const MIX_PRESETS = { HORSE, EIGHT_GAME } as const;

/** A table with one entry for each variant. */
export function byVariant<Entry>(
  entryOf: (facts: VariantFacts) => Entry,
): Readonly<Record<VariantType, Entry>> {
  const entries = VARIANT_TYPES.map((type) => [type, entryOf(VARIANT_FACTS[type])]);
  return Object.fromEntries(entries) as Record<VariantType, Entry>;
}

export function isStud(type: VariantType): boolean {
  return VARIANT_FACTS[type].forcedBets === 'bring_in';
}

/** A draw game's deal takes one shuffle, and eight players of Badugi can need 13 more for new stubs. */
export const DRAW_SHUFFLES = 16;

export function hasDraws({ streets }: Pick<VariantFacts, 'streets'>): boolean {
  return streets[1]?.isDraw === true;
}

export function hasBoard({ streets }: Pick<VariantFacts, 'streets'>): boolean {
  return streets.some(({ board }) => board > 0);
}

/** How many cards each player and the board have once every street is out. */
export function cardCountsOf({ streets }: Pick<VariantFacts, 'streets'>): { own: number; board: number } {
  return {
    own: streets.reduce((sum, { down, up }) => sum + down + up, 0),
    board: streets.reduce((sum, { board }) => sum + board, 0),
  };
}

/** Whether a table deals this game, alone or as a part of its mix. */
export function dealsGame(
  table: { readonly gameType: string; readonly mix?: { readonly variants: readonly string[] } },
  gameType: string,
): boolean {
  return table.gameType === gameType || (table.mix?.variants.includes(gameType) ?? false);
}
