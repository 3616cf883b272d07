import { VARIANT_FACTS } from '@cardroom/contracts/variants';
import { applyToHand, boardsOf, type Hand, type HandDraft, type HandPlayer, isLive } from '../hand/index.js';
import { isSeen, learnShownCards } from './cards.js';
import { ReplayError, type Script, seatOf } from './script.js';

/**
 * How many cards a partly shown hand needs to be judged. One is enough, except in five-card lowball, where any unknown
 * card could spoil the hand.
 */
function fewestThatPlay({ variant }: Hand): number {
  return ['ace_to_five', 'deuce_to_seven'].includes(VARIANT_FACTS[variant].high) ? 5 : 1;
}

/**
 * Who has shown and who has mucked, according to the record. The record is believed: a player may muck the best hand.
 */
export class RecordedShowdown {
  readonly mucked: number[] = [];
  private readonly shown = new Set<number>();

  /** Takes the shows and mucks that come next in the record, in whatever order they were made. */
  follow(hand: HandDraft, script: Script): void {
    for (let action = script.take('show', 'muck'); action; action = script.take('show', 'muck')) {
      const seat = seatOf(action);
      if (action.type === 'show') {
        learnShownCards(hand, action);
        this.shown.add(seat);
      } else if (!this.mucked.includes(seat)) {
        this.mucked.push(seat);
      }
    }
  }

  holders(hand: Hand): HandPlayer[] {
    return hand.players.filter((player) => isLive(player) && !this.mucked.includes(player.seat));
  }

  /** Known cards speak for themselves. A hand shown in part plays that part; one that nobody saw cannot win. */
  conclude(hand: HandDraft): void {
    const plays = ({ seat, cards }: HandPlayer): boolean =>
      cards.every(isSeen) || (this.shown.has(seat) && cards.filter(isSeen).length >= fewestThatPlay(hand));
    const isBoardKnown = boardsOf(hand).flat().every(isSeen);
    const holders = this.holders(hand);
    for (const pot of hand.pots) {
      const rivals = holders.filter(({ seat }) => pot.seats.includes(seat));
      const wasShownDown = rivals.some((rival) => plays(rival) && this.shown.has(rival.seat));
      if (rivals.length > 1 && !(isBoardKnown && (wasShownDown || rivals.every(plays)))) {
        const names = rivals.map(({ seat }) => `p${seat}`).join(', ');
        throw new ReplayError('WINNER_UNKNOWN', `Unknown cards hide who wins the showdown among ${names}.`);
      }
    }
    // Last in the order of mucking, so that one who was alone in a pot still takes it.
    const unseen = holders.filter((holder) => !plays(holder)).map(({ seat }) => seat);
    const hands = holders.filter(plays).map(({ seat, cards }) => ({ seat, cards: cards.filter(isSeen) }));
    applyToHand(hand, {
      $case: 'handsShown',
      value: {
        beforeRunout: false,
        hands: isBoardKnown ? hands : [],
        mucked: [...this.mucked, ...unseen],
      },
    });
  }
}
