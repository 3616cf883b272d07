import { ActionKind, type TableEvent } from '@cardroom/contracts/table';
import type { PlayFigures } from '@cardroom/contracts/table-service';
import { winningsOf } from '../hand/settlement.js';
import { storyOf } from './hand-story.js';

/**
 * What one hand adds to each player's results, by their id. A hand that is void or unfinished adds nothing.
 *
 * A player has had the chance to enter once they were asked to act in the first betting round. So a walk gives none,
 * and nor does a bomb pot, an all-in by the blind, or a hand that the table folds for a player who is away.
 */
export function figuresOf(handEvents: readonly TableEvent[]): Map<string, PlayFigures> {
  const { started, events, settled } = storyOf(handEvents, undefined);
  if (!settled || settled.voided) return new Map();
  const actions = events.flatMap(({ $case, value }) => ($case === 'playerActed' ? value : []));
  const secondStreet = events.findIndex(
    ({ $case, value }) =>
      ($case === 'cardsDealt' || $case === 'boardDealt' || $case === 'drawStarted') && value.round > 1,
  );
  const firstRound = events
    .slice(0, secondStreet < 0 ? undefined : secondStreet)
    .flatMap(({ $case, value }) => ($case === 'playerActed' && !value.unasked ? value : []));
  const isCash = started.settings?.tournamentId === undefined;
  const hasShowdown = settled.pots.some(({ shownDown }) => shownDown);

  return new Map(
    started.players.map(({ playerId, seat, stack }) => {
      const choices = firstRound.filter((each) => each.seat === seat);
      const hasFolded = actions.some((each) => each.seat === seat && each.action === ActionKind.FOLD);
      const isShownDown = hasShowdown && !hasFolded;
      const endingStack = settled.stacks.find((each) => each.seat === seat)?.amount ?? stack;
      const figures: PlayFigures = {
        hands: 1,
        net: isCash ? endingStack - stack : 0,
        preflopHands: Number(choices.length > 0),
        entered: Number(choices.some(({ paid }) => paid > 0)),
        // Completing stud's bring-in is logged as a bet.
        raised: Number(
          choices.some(({ action }) => action === ActionKind.RAISE || action === ActionKind.BET),
        ),
        showdowns: Number(isShownDown),
        showdownsWon: Number(isShownDown && winningsOf(settled.pots, seat).gross > 0),
      };
      return [playerId, figures];
    }),
  );
}
