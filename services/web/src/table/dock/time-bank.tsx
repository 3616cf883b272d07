import type { SeatView, Table, TableView } from '@cardroom/client';
import { type ReactNode, useRef } from 'react';
import { counted } from '../../chips/amounts.js';
import { SendButton } from '../../design/button.js';
import { useKeys } from '../../state/use-keys.js';

interface Props {
  table: Table;
  view: TableView;
  seat: SeatView;
  hasKeys: boolean;
}

export function TimeBank({ table, view, seat, hasKeys }: Props): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useKeys({ t: () => button.current?.click() }, hasKeys);
  const extraSeconds = Math.min(seat.timeBankSeconds, view.settings.timeBankSeconds);
  if (extraSeconds <= 0) return null;
  return (
    <SendButton
      ref={button}
      icon="clock"
      size="small"
      title={`Time bank: ${counted(seat.timeBankSeconds, 'second')} left`}
      send={() => table.useTimeBank()}
    >
      <span className="spoken">Time bank </span>+{extraSeconds}s
    </SendButton>
  );
}
