import { equitiesOf, type Player, type TableView } from '@cardroom/client';
import { type ReactNode, useMemo, useRef } from 'react';
import { useTableAmounts } from '../chips/use-table-amounts.js';
import { marksOf } from '../play/outcome.js';
import { seatAt, seatOf } from '../play/table-facts.js';
import type { Scene } from '../play/scene.js';
import { useSize } from '../state/use-size.js';
import { Bet, Flights } from './bets.js';
import { EmptySeat } from './empty-seat.js';
import type { Picking } from './fan.js';
import { Middle } from './middle.js';
import { positionAt } from './positions.js';
import { type SeatPoints, placeOf, type Stage, stageFor } from './seat-layout.js';
import { equityWords } from './seat-tag.js';
import { Seat } from './seat.js';
import './felt.css';

interface Props {
  scene: Scene;
  viewerId: string | undefined;
  /** A replay has no clocks. */
  isLive?: boolean;
  /** The last hand as it ended, when the next began before it could be read. */
  recap?: TableView | null;
  /** In a bounty tournament, what is on each player's head, by their id. */
  bounties?: ReadonlyMap<string | null, number | null>;
  picking?: Picking;
  onSit?: (seat: number) => void;
  /** Drawn over another player's name plate: the viewer's note on them. */
  overPlate?: (player: Player) => ReactNode;
  /** Shown in the middle while no hand is being played. */
  children?: ReactNode;
}

/** The table, drawn to fill the space that it is given. */
export function Felt(props: Props): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  return (
    <div ref={ref} className="felt-space">
      {size && size.width > 0 && size.height > 0 && (
        <Table stage={stageFor(size.width, size.height, props.scene.view.settings.maxPlayers)} {...props} />
      )}
    </div>
  );
}

function Table({
  stage,
  scene,
  viewerId,
  isLive,
  recap,
  bounties,
  picking,
  onSit,
  overPlate,
  children,
}: Props & { stage: Stage }): ReactNode {
  const { shape, scale, width, height } = stage;
  const { view } = scene;
  const seatCount = view.settings.maxPlayers;
  const ownSeat = seatOf(view, viewerId)?.seat;
  const place = (seat: number): SeatPoints => placeOf(shape, seatCount, ownSeat ?? 1, seat);
  const markOf = marksOf(view);
  const amounts = useTableAmounts(view);
  // From the view on screen and not the live one, so the figures never run ahead of the cards.
  const equities = useMemo(() => {
    const { seats = [], isExact = true } = equitiesOf(view) ?? {};
    return new Map(seats.map(({ seat, share }) => [seat, equityWords(share, isExact)]));
  }, [view]);

  return (
    <div
      className="stage"
      data-shape={shape.name}
      style={{
        width,
        height,
        scale: String(scale),
        '--plate-width': `${shape.plate[0]}px`,
        '--plate-height': `${shape.plate[1]}px`,
      }}
    >
      <div className="felt" />
      {Array.from({ length: seatCount }, (_, index) => index + 1).map((number) => {
        const seat = seatAt(view, number);
        return (
          <div key={number} className="place" style={positionAt(shape, place(number).plate)}>
            {seat ? (
              <Seat
                view={view}
                seat={seat}
                shape={shape}
                isOwn={number === ownSeat}
                isLive={isLive}
                bounty={bounties?.get(seat.player.id)}
                markOf={markOf}
                picking={number === ownSeat ? picking : undefined}
                equity={equities.get(number)}
                discards={scene.discards[number] ?? []}
                overPlate={number !== ownSeat && overPlate?.(seat.player)}
              />
            ) : (
              <EmptySeat number={number} isReserved={view.reservedSeats.includes(number)} onSit={onSit} />
            )}
          </div>
        );
      })}
      {view.button !== null && (
        <span
          className="dealer-button disc"
          role="img"
          aria-label={`The button is at seat ${view.button}`}
          style={positionAt(shape, place(view.button).button)}
        >
          D
        </span>
      )}
      {view.seats.map(
        (seat) =>
          seat.bet > 0 && (
            <Bet key={seat.seat} seat={seat} shape={shape} place={place(seat.seat)} amounts={amounts} />
          ),
      )}
      <Middle view={view} shape={shape} recap={recap} markOf={markOf}>
        {children}
      </Middle>
      <Flights flights={scene.flights} stage={stage} place={place} />
    </div>
  );
}
