import { estimateEquity, type LegalAction, type Random, type Turn, usualDiscards } from '@cardroom/client';
import { chance, type Decision, offered, type Strategy, wagerNear } from './strategy.js';

/** Deals per equity estimate: few enough to be cheap, and to misjudge a hand now and then as a person does. */
const DEALS = 160;
const POT_PERCENTS = [35, 50, 50, 65, 65, 75, 100];

type Intent = 'wager' | 'stay' | 'give_up';

interface Spot {
  readonly opponents: number;
  /** The share of the pot that the hand wins against random hands. */
  readonly equity: number;
  /** 0 for an average hand and 1 for a sure winner. */
  readonly edge: number;
  readonly pot: number;
  readonly toCall: number;
  /** The share of the pot that a call must win to break even. */
  readonly potOdds: number;
  /** The least full bet. */
  readonly unit: number;
}

/** A sound, rather loose player of any variant: bets good hands, calls at the right price and bluffs a little. */
export const plausible: Strategy = (turn, random) => {
  if (offered(turn.prompt, 'draw'))
    return { action: 'draw', cards: usualDiscards(turn.view.gameType, turn.cards, turn.seat.draws?.length) };
  const spot = readSpot(turn, random);
  const intent = (turn.view.bettingRound === 1 ? onFirstStreet : onLaterStreet)(turn, spot, random);
  const wager = offered(turn.prompt, 'bet', 'raise');
  if (intent === 'wager' && wager) return sized(wager, turn, spot, random);
  if (offered(turn.prompt, 'check')) return { action: 'check' };
  return { action: intent === 'give_up' ? 'fold' : 'call' };
};

function readSpot({ view, seat, prompt }: Turn, random: Random): Spot {
  const opponents = Math.max(1, view.seats.filter(({ inHand, folded }) => inHand && !folded).length - 1);
  const equity = estimateEquity(view, seat.seat, random, DEALS);
  const toCall = offered(prompt, 'call')?.cost ?? 0;
  const gathered = view.pots.reduce((sum, { amount }) => sum + amount, 0);
  // The part of a bet that this stack cannot match is not there to be won.
  const pot = view.seats.reduce((sum, { bet }) => sum + Math.min(bet, seat.bet + seat.stack), gathered);
  const fairShare = 1 / (opponents + 1);
  const { limit, smallBet, bigBlind } = view.stakes;
  return {
    opponents,
    equity,
    edge: (equity - fairShare) / (1 - fairShare),
    pot,
    toCall,
    potOdds: toCall === 0 ? 0 : toCall / (pot + toCall),
    unit: Math.max(1, limit === 'FIXED_LIMIT' || bigBlind === 0 ? smallBet : bigBlind),
  };
}

function onFirstStreet({ seat }: Turn, spot: Spot, random: Random): Intent {
  // Scaled so, a starting hand scores about the same at any size of table: aces 0.8, ace-king 0.3.
  const quality = spot.edge * Math.sqrt(spot.opponents);
  const doublings = Math.log2(Math.max(1, (seat.bet + spot.toCall) / spot.unit));
  if (quality > 0.15 + 0.11 * doublings) return 'wager';
  if (doublings === 0 && quality > -0.1 && chance(30 / spot.opponents, random)) return 'wager';
  const bargain = spot.potOdds < 0.26 ? 0.12 : 0;
  return quality > 0.075 * doublings - 0.08 - bargain ? 'stay' : 'give_up';
}

function onLaterStreet({ seat }: Turn, spot: Spot, random: Random): Intent {
  if (spot.toCall === 0) {
    return chance(spot.edge > 0.33 ? 80 : 22 / spot.opponents, random) ? 'wager' : 'stay';
  }
  const wasRaised = seat.bet > 0;
  if (spot.edge > (wasRaised ? 0.9 : 0.72) && chance(65, random)) return 'wager';
  if (!wasRaised && spot.opponents === 1 && spot.potOdds < 0.3 && chance(4, random)) return 'wager';
  // Whoever bets holds better than a random hand, the more so the more they bet.
  const againstBettor = spot.equity ** (1 + 3 * spot.potOdds + (wasRaised ? 0.6 : 0));
  return againstBettor > spot.potOdds ? 'stay' : 'give_up';
}

function sized(wager: LegalAction, { view, seat }: Turn, spot: Spot, random: Random): Decision {
  const percent =
    view.bettingRound === 1 ? 70 + 10 * random(4) : (POT_PERCENTS[random(POT_PERCENTS.length)] ?? 50);
  const amount = view.currentBet + ((spot.pot + spot.toCall) * percent) / 100;
  const allIn = seat.bet + seat.stack;
  const step = Math.ceil(spot.unit / 2);
  return wagerNear(wager, amount > 0.7 * allIn ? allIn : Math.round(amount / step) * step);
}
