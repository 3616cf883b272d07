import type { SeatView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { ChipStack } from '../chips/chip-stack.js';
import type { TableAmounts } from '../chips/table-amounts.js';
import type { Flight, Spot } from '../play/flights.js';
import { positionAt } from './positions.js';
import type { SeatPoints, Point, Shape, Stage } from './seat-layout.js';
import './bets.css';

interface BetProps {
  seat: SeatView;
  shape: Shape;
  place: SeatPoints;
  amounts: TableAmounts;
}

export function Bet({ seat, shape, place, amounts }: BetProps): ReactNode {
  return (
    <p className="bet" data-side={place.side} style={positionAt(shape, place.bet)}>
      <ChipStack amount={seat.bet} />
      <span className="spoken">{seat.player.name} has bet </span>
      <b className="figure">{amounts.short(seat.bet, shape.name === 'wide' ? 1_000_000 : 100_000)}</b>
    </p>
  );
}

interface Props {
  flights: readonly Flight[];
  stage: Stage;
  place: (seat: number) => SeatPoints;
}

/** Each flight plays once, when it first appears, and is invisible afterwards. */
export function Flights({ flights, stage: { shape, width, height }, place }: Props): ReactNode {
  const pointOf = (spot: Spot): Point => {
    if (spot === 'pot') return [shape.width / 2, shape.potY];
    return 'bet' in spot ? place(spot.bet).bet : place(spot.stack).plate;
  };
  const offset = (spot: Spot): string => {
    const [x, y] = pointOf(spot);
    return `${(x * width) / shape.width}px ${(y * height) / shape.height}px`;
  };
  return flights.map(({ id, from, to, amount }) => (
    <span
      key={id}
      className="flight"
      data-payout={from === 'pot'}
      style={{ '--from': offset(from), '--to': offset(to) }}
    >
      <ChipStack amount={amount} />
    </span>
  ));
}
