import type { SeatView, TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { useTableAmounts } from '../../chips/use-table-amounts.js';
import { Button } from '../../design/button.js';
import { type AdvanceChoice, advanceOn, stillHolds } from '../../play/advance.js';
import { toCall } from '../../play/table-facts.js';
import { useStore } from '../../state/store.js';
import { useKeys } from '../../state/use-keys.js';
import type { OpenTable } from '../open-table.js';
import { WaitingFor } from './waiting-for.js';

interface Props {
  open: OpenTable;
  view: TableView;
  seat: SeatView;
  hasKeys: boolean;
}

/** These have their own row and keys, so that a press just as the turn comes cannot land on a real action. */
export function AdvanceActions({ open, view, seat, hasKeys }: Props): ReactNode {
  const advance = useStore(open.advance);
  const chosen = advance && stillHolds(advance, view) ? advance.choice : null;
  const toggle = (choice: AdvanceChoice): void =>
    open.advance.set(choice === chosen ? null : advanceOn(view, choice));
  useKeys({ q: () => toggle('check_fold'), w: () => toggle('check_call') }, hasKeys);

  const button = (choice: AdvanceChoice, key: string, words: string): ReactNode => (
    <Button aria-pressed={chosen === choice} aria-keyshortcuts={key} onClick={() => toggle(choice)}>
      {words}
    </Button>
  );
  const amounts = useTableAmounts(view);
  const cost = toCall(view, seat);
  return (
    <>
      <div className="dock-upper" role="group" aria-label="Act in advance">
        {button('check_fold', 'Q', cost > 0 ? 'Fold' : 'Check/fold')}
        {button('check_call', 'W', cost > 0 ? `Call ${amounts.full(cost)}` : 'Check')}
      </div>
      <WaitingFor view={view} seat={seat} />
    </>
  );
}
