import { bestHand, type Card, cardText, FULL_DECK, type Ranking } from '@cardroom/cards';
import type * as Api from '@cardroom/contracts/api';
import {
  ActionKind,
  type BombPot,
  type HandSettled,
  type PlayerDrew,
  type Pot,
  type PotAward,
  type Preferences,
  type Settings,
  type Share,
  type Stakes,
  type TurnStarted,
} from '@cardroom/contracts/table';
import { present } from '../event.js';
import { winningsOf } from '../hand/settlement.js';
import { type Variant, VARIANTS, variantTypeOf } from '../hand/variants.js';
import {
  type GameChoice,
  MIXED_GAME,
  type MixPlace,
  NO_CHOICE,
  rotationOf,
  variantAt,
} from '../table/mix.js';
import { rejoinSecondsOf } from '../table/rejoining.js';
import { limitAt, minBuyInOf } from '../table/stakes.js';
import { ACTIONS, LIMITS } from '../vocabulary.js';

export function publicSettings(settings: Settings): Api.TableSettings {
  return {
    name: settings.name,
    gameType: settings.gameType === MIXED_GAME ? MIXED_GAME : variantTypeOf(settings.gameType),
    isPrivate: settings.isPrivate,
    maxPlayers: settings.maxPlayers,
    smallBlind: settings.smallBlind,
    bigBlind: settings.bigBlind,
    ...(settings.ante !== undefined && { ante: settings.ante }),
    ...(settings.bringIn !== undefined && { bringIn: settings.bringIn }),
    minBuyIn: minBuyInOf(settings),
    maxBuyIn: settings.maxBuyIn ?? null,
    actionSeconds: settings.actionSeconds,
    nextHandMs: settings.nextHandMs,
    timeBankSeconds: settings.timeBankSeconds,
    sitOutSeconds: settings.sitOutSeconds,
    buttonRule: settings.deadButton ? 'dead' : 'moving',
    rakePercent: settings.rakePercent,
    rakeCap: settings.rakeCap,
    rakeByAdmin: settings.rakeByAdmin === true,
    rejoinSeconds: rejoinSecondsOf(settings),
    closeAfterSeconds: settings.closeAfterSeconds ?? 0,
    noFlopNoDrop: settings.noFlopNoDrop,
    ...(settings.straddle !== undefined && { straddle: settings.straddle as Api.Straddle }),
    ...(settings.runItTwice && { runItTwice: true }),
    ...(settings.bombPot && { bombPot: { ...settings.bombPot } }),
    ...(settings.tournamentId !== undefined && { tournamentId: settings.tournamentId }),
  };
}

export function publicStakes(stakes: Stakes): Api.Stakes {
  const { smallBlind, bigBlind, ante, bigBlindAnte, bringIn, smallBet, bigBet } = stakes;
  return {
    limit: LIMITS.word(stakes.limit),
    smallBlind,
    bigBlind,
    ante,
    bigBlindAnte,
    bringIn,
    smallBet,
    bigBet,
  };
}

/** The variants that a table deals, in order, and the limit of each. */
export function publicGames(settings: Settings): Pick<Api.MixedGame, 'variants' | 'limits'> {
  const variants = rotationOf(settings);
  return { variants, limits: variants.map((_, at) => LIMITS.word(limitAt(settings, at))) };
}

export function publicMix(
  settings: Settings,
  { index, hands }: MixPlace,
  { seat, offer, index: chosen }: GameChoice = NO_CHOICE,
): Api.MixedGame | null {
  if (settings.gameType !== MIXED_GAME) return null;
  const { variants, limits } = publicGames(settings);
  const dealersChoice = settings.mix?.dealersChoice === true;
  const isFirstChoice = dealersChoice && hands === 0;
  const nextIndex = chosen ?? (isFirstChoice ? index : (index + 1) % variants.length);
  return {
    variants,
    limits,
    handsPerVariant: settings.handsPerVariant,
    index,
    nextIndex,
    current: variantAt(settings, index),
    next: variantAt(settings, nextIndex),
    handsDealt: hands,
    dealersChoice,
    ...(offer && { chooser: { seat, playerId: offer.playerId, deadline: offer.deadlineMs } }),
  };
}

export function publicBombPot({ ante, boards }: BombPot): NonNullable<Api.TableView['bombPot']> {
  return { ante, boards };
}

export function publicTrail({
  held,
  passed,
}: Pick<PlayerDrew, 'held' | 'passed'>): Pick<Api.Draw, 'held' | 'passed'> {
  return {
    ...(held > 0 && {
      held: [...FULL_DECK.keys()].filter((place) => Math.floor(held / 2 ** place) % 2 === 1),
    }),
    ...(passed.length > 0 && { passed: [...passed] }),
  };
}

export function publicPots(pots: readonly Pot[]): Api.Pot[] {
  return pots.map(({ amount, seats }) => ({ amount, seats: [...seats] }));
}

export function publicPrompt(started: TurnStarted): Api.Prompt {
  const { call, wager, min, max, drawMax } = present(started.choices, "the turn's choices");
  if (drawMax !== undefined)
    return {
      turn: started.turn,
      deadline: started.deadlineMs,
      legal: [{ action: 'draw', min: 0, max: drawMax }],
    };
  const legal: Api.LegalAction[] = [
    { action: 'fold' },
    call > 0 ? { action: 'call', cost: call } : { action: 'check' },
  ];
  if (wager !== ActionKind.UNSPECIFIED) legal.push({ action: ACTIONS.word(wager), min, max });
  return { turn: started.turn, deadline: started.deadlineMs, legal };
}

type Shown = Pick<Api.ShownHand, 'cards' | 'high' | 'low' | 'second'>;

/** The hand that cards make by one of a variant's rankings. Until the last street is out there is none. */
export function madeHand(
  variant: Variant,
  ranking: Ranking | undefined,
  round: number,
  own: readonly Card[],
  board: readonly Card[],
): Api.MadeHand | null {
  if (ranking === undefined || round !== variant.streets.length) return null;
  const best = bestHand(ranking, variant.selection, own, board);
  return best ? { name: best.name, cards: best.cards.map(cardText) } : null;
}

/** Cards that were turned over, with the hands that they make. */
export function publicCards(
  type: Api.VariantType,
  round: number,
  own: readonly Card[],
  board: readonly Card[],
  secondBoard?: readonly Card[],
): Shown {
  const variant = VARIANTS[type];
  const madeOn = (cards: readonly Card[]): Pick<Shown, 'high' | 'low'> => ({
    high: madeHand(variant, variant.high, round, own, cards),
    low: madeHand(variant, variant.low, round, own, cards),
  });
  return { cards: own.map(cardText), ...madeOn(board), ...(secondBoard && { second: madeOn(secondBoard) }) };
}

type PotResult = Api.HandResult['pots'][number];

function hiLoOf({ high, low }: PotAward): PotResult['hiLo'] {
  if (low.length === 0) return 'no_low';
  if (low.length > 1) return 'tied_low';
  return high.length === 1 && high[0]?.seat === low[0]?.seat ? 'scoop' : 'split';
}

interface NamedPlayer {
  readonly playerId: string;
  readonly name: string;
}

export function publicResult(
  type: Api.VariantType,
  { pots, rake, stacks, voided }: HandSettled,
  playerIn: (seat: number) => NamedPlayer,
  boards?: string[][],
): Api.HandResult {
  const net = (share: Share): PotResult['high'][number] => ({
    seat: share.seat,
    amount: share.gross - share.rake,
  });
  const winners = stacks
    .map(({ seat }) => winningsOf(pots, seat))
    .filter(({ gross }) => gross > 0)
    .map((won) => {
      const { playerId, name } = playerIn(won.seat);
      return {
        seat: won.seat,
        playerId,
        name,
        gross: won.gross,
        rake: won.rake,
        amount: won.gross - won.rake,
      };
    });
  return {
    winners,
    pots: pots.map((pot) => ({
      amount: pot.amount,
      rake: pot.rake,
      high: pot.high.map(net),
      low: pot.low.map(net),
      hiLo: VARIANTS[type].low && pot.shownDown ? hiLoOf(pot) : null,
      ...(pot.board !== undefined && { board: pot.board }),
    })),
    rake,
    ...(boards && { boards }),
    ...(voided && { voided: { reason: voided.reason } }),
  };
}

export function publicPreferences({
  straddle,
  runItTwice,
  topUpTo,
  isTopUpStopped,
}: Preferences): Api.Preferences {
  return { straddle, runItTwice, ...(topUpTo && { topUpTo }), ...(isTopUpStopped && { isTopUpStopped }) };
}
