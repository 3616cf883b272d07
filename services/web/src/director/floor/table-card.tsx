import type { BalanceSuggestion, SeatDetail, TableDetail, TournamentView } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { shortChips } from '../../chips/amounts.js';
import { IconButton, SendButton } from '../../design/button.js';
import { Icon } from '../../design/icon.js';
import { Badge } from '../../design/notice.js';
import { client } from '../../state/client.js';
import { ovalPlaces } from './oval-places.js';
import { TableDialog } from './table-dialogs.js';
import './table-card.css';

export type TablesLayout = 'oval' | 'list';

interface Props {
  view: TournamentView;
  table: TableDetail;
  layout: TablesLayout;
  pickedId: string | undefined;
  suggestions: readonly BalanceSuggestion[];
  onTap: (seat: SeatDetail) => void;
  onBreak: () => void;
}

export function TableCard({ view, table, layout, pickedId, suggestions, onTap, onBreak }: Props): ReactNode {
  const { id: tableId, name, seats, seatCount, playerCount, dealerButtonPosition } = table;
  const [isOpen, setOpen] = useState(false);
  const places = ovalPlaces(seatCount);
  const isSuggested = ({ position }: SeatDetail): boolean =>
    suggestions.some(
      (move) =>
        (move.fromTableId === tableId && move.fromSeat === position) ||
        (move.toTableId === tableId && move.toSeat === position),
    );
  return (
    <section className="floor-table surface" aria-label={name}>
      <header>
        <h2 className="clipped">{name}</h2>
        {view.handForHand && table.handCompleted && <Badge tone="gain">Played</Badge>}
        {table.isWaiting && <Badge tone="brass">Waiting</Badge>}
        {view.mode === 'live' && playerCount > 0 && (
          <SendButton send={() => client.api.advanceButton({ id: view.id, tableId })}>
            <span className="floor-button disc" aria-hidden>
              D
            </span>
            Advance<span className="spoken"> the button</span>
          </SendButton>
        )}
        <IconButton icon="menu" label={`More for ${name}`} onClick={() => setOpen(true)} />
      </header>
      <div className="floor-seats" data-layout={layout} data-picking={pickedId !== undefined}>
        <p className="floor-count">
          <strong>{playerCount}</strong> of {seatCount}
        </p>
        {seats.map((seat, index) => {
          const [x, y] = places[index] ?? [50, 50];
          return (
            <button
              key={seat.position}
              type="button"
              className="floor-seat"
              style={layout === 'oval' ? { left: `${x}%`, top: `${y}%` } : undefined}
              aria-pressed={seat.isEmpty ? undefined : seat.playerId === pickedId}
              title={seat.playerName ?? undefined}
              data-empty={seat.isEmpty}
              data-suggested={isSuggested(seat)}
              disabled={seat.isArriving || (seat.isEmpty && pickedId === undefined)}
              onClick={() => onTap(seat)}
            >
              <span className="spoken">Seat </span>
              <b>{seat.position}</b>
              <bdi className="clipped">{seat.playerName ?? 'Empty'}</bdi>
              <small className="figure">
                {Boolean(seat.bounty) && (
                  <span className="floor-bounty" title="Bounty">
                    <span className="spoken">Bounty </span>
                    {shortChips(seat.bounty ?? 0)}{' '}
                  </span>
                )}
                {seat.isLocked && <Icon name="lock" />}
                {seat.isLocked && <span className="spoken">Locked </span>}
                {seat.isArriving ? 'On the way' : seat.chipCount !== null && shortChips(seat.chipCount)}
              </small>
              {seat.position === dealerButtonPosition && (
                <span className="floor-button disc" role="img" aria-label="Dealer button">
                  D
                </span>
              )}
            </button>
          );
        })}
      </div>
      {isOpen && <TableDialog view={view} table={table} onBreak={onBreak} onClose={() => setOpen(false)} />}
    </section>
  );
}
