import { describeHand, type TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { chips, shortChips } from '../chips/amounts.js';
import { useTableAmounts } from '../chips/use-table-amounts.js';
import { Monogram, PlayerName } from '../design/player-name.js';
import { partsOf } from '../play/boards.js';
import { knownCards } from '../play/table-facts.js';
import { Discards } from './discards.js';
import { Fan, type FanProps } from './fan.js';
import { seatTag } from './seat-tag.js';
import { TurnClock } from './turn-clock.js';
import './seat.css';

interface Props extends FanProps {
  isLive: boolean | undefined;
  bounty: number | null | undefined;
  overPlate: ReactNode;
  /** During an all-in run-out, in words. */
  equity: string | undefined;
  discards: readonly string[];
}

export function Seat({ isLive, bounty, overPlate, equity, discards, ...props }: Props): ReactNode {
  const { view, seat, shape, isOwn } = props;
  const actor = view.actor?.seat === seat.seat ? view.actor : null;
  const amounts = useTableAmounts(view);
  const tag = seatTag(view, seat, isOwn, amounts);
  const isOut = seat.folded || (!seat.inHand && (view.street !== 'waiting' || seat.sittingOut));
  return (
    <div
      className="seat"
      role="group"
      aria-label={isOwn ? 'Your seat' : `Seat ${seat.seat}`}
      data-acting={actor !== null}
      data-out={isOut}
      data-won={tag?.tone === 'won'}
    >
      <div className="plate">
        {shape.name === 'wide' && <Monogram player={seat.player} />}
        <div className="plate-words">
          <PlayerName player={seat.player} />
          <p className="plate-figures">
            <b className="figure" title={chips(seat.stack)}>
              {amounts.short(seat.stack, bounty ? 100_000 : 100_000_000)}
            </b>
            {bounty ? (
              <span className="seat-bounty figure" title={`Bounty ${chips(bounty)}`}>
                <span className="spoken">Bounty </span>
                {shortChips(bounty, 10_000)}
              </span>
            ) : null}
          </p>
        </div>
        {overPlate}
      </div>
      <Fan {...props} />
      {actor && isLive ? (
        <TurnClock
          className="turn-clock"
          verb="act"
          deadline={actor.deadline}
          fullMs={actor.deadline - actor.since}
        />
      ) : equity ? (
        <span className="seat-tag figure" data-tone="equity">
          <span className="spoken">Equity </span>
          {equity}
        </span>
      ) : (
        tag && (
          <span key={tag.text} className="seat-tag" data-tone={tag.tone}>
            {tag.text}
          </span>
        )
      )}
      {isOwn && <Discards seat={seat} cards={discards} />}
      {isOwn && !seat.folded && <OwnHand view={view} cards={knownCards(seat)} />}
    </div>
  );
}

function OwnHand({ view, cards }: { view: TableView; cards: string[] }): ReactNode {
  if (cards.length < 2) return null;
  const boards = view.boards && partsOf(view.boards).own.flat().length > 0 ? view.boards : [view.board];
  const hands = boards.map((board) => describeHand(view.gameType, cards, board));
  if (!hands[0]?.high) return null;
  return (
    <p className="own-hand">
      <span className="spoken">You have: </span>
      {hands.map(({ high, low }, index) => (
        <span key={index}>
          {hands.length > 1 && <span className="own-board">Board {index + 1}: </span>}
          {high?.name}
          {low && <span className="own-low"> · Low {low.name}</span>}
        </span>
      ))}
    </p>
  );
}
