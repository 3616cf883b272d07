import { hasDraws, isStud, VARIANT_FACTS } from '@cardroom/contracts/variants';
import type { HandRecord, RecordedAction, RecordedDraw, RecordedStreet } from '../record.js';
import { isSettled } from '../settled.js';
import { cardsText } from './cards.js';
import { type Filler, TurnTracker } from './turn-tracker.js';
import type { PhhEntrant } from './write-forced-bets.js';

export interface PhhLine {
  readonly text: string;
  /** Cardroom's own reader plays a `departure`, which is commentary to others, and passes over a `filler`. */
  readonly role?: 'departure' | 'filler';
}

const FILLER_REASONS: Record<Filler['move'], string> = {
  f: 'left earlier',
  sm: 'left earlier',
  cc: 'was not asked',
  sd: 'was not asked',
};

/** The cards to give as a player's deals. Where there are draws, a shown hand does not tell what they were. */
function dealtTo({ gameType, streets }: HandRecord, { player }: PhhEntrant): (string | null)[] {
  if (!hasDraws(VARIANT_FACTS[gameType])) return [...player.cards];
  return streets[0]?.deals.find(({ seat }) => seat === player.seat)?.cards.map(({ card }) => card) ?? [];
}

function fillerLine({ player, move }: Filler): PhhLine {
  return { text: `p${player + 1} ${move} # ${FILLER_REASONS[move]}`, role: 'filler' };
}

/** A hand's `actions`, with fillers added so that any PHH reader finds every action in turn. */
export function actionLines(record: HandRecord, entrants: readonly PhhEntrant[]): PhhLine[] {
  const turns = new TurnTracker(entrants);
  const plans = VARIANT_FACTS[record.gameType].streets;
  const undealt = entrants.map((entrant) => dealtTo(record, entrant));
  const replacements: string[] = [];
  const shown = new Map<number, string>();
  const out = new Set<number>();
  const lines: PhhLine[] = [];
  const say = (text: string): void => void lines.push({ text });
  const fill = (fillers: readonly Filler[]): void => void lines.push(...fillers.map(fillerLine));
  let awaitsOpener = false;

  function deal({ deals, board }: RecordedStreet): void {
    entrants.forEach(({ player }, index) => {
      const count = deals.find(({ seat }) => seat === player.seat)?.cards.length ?? 0;
      if (count > 0) say(`d dh p${index + 1} ${cardsText(undealt[index]?.splice(0, count) ?? [])}`);
      else if (deals.length > 0 && turns.gone.includes(index))
        lines.push({ text: `d dh p${index + 1} ?? # ${FILLER_REASONS.f}`, role: 'filler' });
    });
    if (board.length > 0) say(`d db ${cardsText(board)}`);
    awaitsOpener = isStud(record.gameType);
  }

  function draw(index: number, { discarded, cards }: RecordedDraw): void {
    fill(turns.fillDrawsUpTo(index));
    say(`p${index + 1} sd ${cardsText(discarded)}`.trim());
    if (cards.length > 0) replacements.push(`d dh p${index + 1} ${cardsText(cards)}`);
  }

  /** PokerKit deals no replacement until everyone has discarded. */
  function endDraw(isOver = true): void {
    if (isOver) fill(turns.fillDrawsUpTo());
    replacements.splice(0).forEach(say);
  }

  function takeTurn(index: number, move: string): void {
    if (awaitsOpener) turns.startAt(index);
    awaitsOpener = false;
    fill(turns.fillUpTo(index));
    say(`p${index + 1} ${move}`);
  }

  function show(index: number, cards: string): void {
    // PHH has no show of a hand that is out. One that was shown all-in is shown again only if it has grown, in stud.
    if (out.has(index)) say(`# p${index + 1} shows ${cards}`);
    else if (shown.get(index) !== cards) say(`p${index + 1} sm ${cards}`);
    shown.set(index, cards);
  }

  function play(action: RecordedAction, isLastStreet: boolean): void {
    const index = entrants.findIndex(({ player }) => player.seat === action.seat);
    if (action.type === 'fold' || action.type === 'muck') out.add(index);
    if (action.type !== 'draw' && !(action.type === 'fold' && action.outOfTurn)) endDraw();
    switch (action.type) {
      case 'draw':
        draw(index, action);
        return;
      case 'fold':
        if (action.outOfTurn) {
          lines.push({ text: `# p${index + 1} f # left the hand`, role: 'departure' });
          turns.leave(index);
        } else {
          takeTurn(index, 'f');
          turns.fold(index);
        }
        return;
      case 'check':
      case 'call':
        takeTurn(index, 'cc');
        turns.act(index);
        return;
      case 'bring_in':
      case 'bet':
      case 'raise':
        takeTurn(index, action.type === 'bring_in' ? 'pb' : `cbr ${action.amount}`);
        turns.act(index, action.amount);
        return;
      case 'show':
      case 'muck':
        fill(turns.fillUpTo());
        // The hands were turned over early because a player left. A reader has yet to see that fold, so they wait.
        if (!isLastStreet && turns.canStillBet) return;
        if (action.type === 'show' && out.size === entrants.length - 1) finish();
        fill(turns.muckGone());
        if (action.type === 'show') show(index, cardsText(action.cards));
        else say(`p${index + 1} sm`);
        return;
      case 'return':
        return;
    }
  }

  /**
   * Ends the hand for other readers. A player who ended it by leaving after their own bet can fold only on the next
   * street, so that street is filled in.
   */
  function finish(): void {
    fill(turns.fillUpTo());
    const next = plans[record.streets.length];
    if (turns.gone.length > 0 && turns.canStillBet && !isStud(record.gameType) && next) {
      turns.nextStreet();
      if (next.isDraw) turns.startDraw();
      else lines.push({ text: `d db ${'??'.repeat(next.board)} # never dealt`, role: 'filler' });
      endDraw();
      fill(turns.fillUpTo());
    }
    fill(turns.muckGone());
  }

  record.streets.forEach((street, round) => {
    if (round > 0) {
      fill(turns.fillUpTo());
      turns.nextStreet();
    }
    const isLast = round === record.streets.length - 1;
    if (plans[round]?.isDraw) turns.startDraw();
    else deal(street);
    for (const action of street.actions) play(action, isLast);
    endDraw(!isLast || isSettled(record));
  });
  if (isSettled(record)) finish();
  return lines;
}
