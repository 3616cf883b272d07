import type { BalanceSuggestion, SeatDetail, TableDetail } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Confirm } from '../../design/confirm.js';
import { QueryStatus } from '../../design/page.js';
import { client } from '../../state/client.js';
import { ofTournament } from '../../tournaments/tournament-queries.js';
import { SeatNumbers } from '../floor/seat-numbers.js';

interface Props {
  id: string;
  suggestion: BalanceSuggestion;
  onAccept: (seats: { fromSeat: number; toSeat: number }) => Promise<unknown>;
  onClose: () => void;
}

/** The floor reports "seat 3 to seat 5", and the director taps the two numbers. */
export function OtherSeatsDialog({ id, suggestion, onAccept, onClose }: Props): ReactNode {
  const { fromTableId, toTableId } = suggestion;
  const [fromSeat, setFromSeat] = useState(suggestion.fromSeat);
  const [toSeat, setToSeat] = useState(suggestion.toSeat);
  const table = (tableId: string): Promise<TableDetail> => client.api.tournamentTable({ id, tableId });
  const query = useQuery({
    queryKey: [...ofTournament(id), 'tables', fromTableId, toTableId],
    queryFn: () => Promise.all([table(fromTableId), table(toTableId)]),
  });
  const tables = query.data;
  const mayGo = ({ isEmpty, isLocked }: SeatDetail): boolean => !isEmpty && !isLocked;
  const mover = tables?.[0].seats.find(({ position }) => position === fromSeat)?.playerName;
  return (
    <Confirm
      title="Who moved, and where to?"
      action={`Move seat ${fromSeat} to seat ${toSeat}`}
      onSubmit={() => onAccept({ fromSeat, toSeat })}
      onClose={onClose}
    >
      {tables ? (
        <>
          <SeatNumbers
            label={`From ${tables[0].name}`}
            seats={tables[0].seats}
            allows={mayGo}
            value={fromSeat}
            onChange={setFromSeat}
          />
          <SeatNumbers
            label={`To ${tables[1].name}`}
            seats={tables[1].seats}
            allows={({ isEmpty }) => isEmpty}
            value={toSeat}
            onChange={setToSeat}
          />
          <p className="wrapped">
            {mover ? `Seat ${fromSeat} is ${mover}.` : `Seat ${fromSeat} is empty now.`}
          </p>
        </>
      ) : (
        <QueryStatus query={query} />
      )}
    </Confirm>
  );
}
