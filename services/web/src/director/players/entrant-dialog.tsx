import type { TournamentView } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../../design/button.js';
import { Confirm } from '../../design/confirm.js';
import { ChipsField, Field } from '../../design/field.js';
import { numberOf, textOf } from '../../design/form.js';
import { QueryStatus } from '../../design/page.js';
import { client } from '../../state/client.js';
import { READ_ONCE, routeQuery } from '../../state/queries.js';
import { entrantNamesLike } from '../known-names.js';
import { repeatsIn, useRepeatWarning } from '../repeat-warning.js';
import { BustDialog } from './bust-dialog.js';
import type { Ask, EntrantProps, EntrantQuestion } from './entrant.js';
import { KnockoutDialog } from './knockouts.js';
import { LinkDialog, UnlinkDialog } from './member-dialogs.js';
import { AddOnDialog, RebuyDialog, ReEntryDialog } from './purchase-dialogs.js';
import { TakeBackDialog, WithdrawDialog } from './take-backs.js';

const DIALOGS: Record<EntrantQuestion['to'], (props: EntrantProps) => ReactNode> = {
  seat: SeatDialog,
  count: CountDialog,
  bust: BustDialog,
  knockout: KnockoutDialog,
  rebuy: RebuyDialog,
  addOn: AddOnDialog,
  reEnter: ReEntryDialog,
  link: LinkDialog,
  unlink: UnlinkDialog,
  withdraw: WithdrawDialog,
  undoKnockout: (props) => <TakeBackDialog {...props} name="undoKnockout" />,
  undoRebuy: (props) => <TakeBackDialog {...props} name="undoRebuy" />,
  undoAddOn: (props) => <TakeBackDialog {...props} name="undoAddOn" />,
  undoReEntry: (props) => <TakeBackDialog {...props} name="undoReEntry" />,
};

interface Props {
  view: TournamentView;
  question: EntrantQuestion;
  ask: Ask;
}

export function EntrantDialog({ view, question: { to, entrant }, ask }: Props): ReactNode {
  const Asked = DIALOGS[to];
  return <Asked view={view} entrant={entrant} ask={ask} />;
}

function CountDialog({ view: { id }, entrant, ask }: EntrantProps): ReactNode {
  const { id: playerId, name, chipCount, status } = entrant;
  const warning = useRepeatWarning('player');
  // Only what was changed is sent, so that the audit trail says only that.
  const record = async (data: FormData): Promise<void> => {
    const [counted = chipCount, renamed] = [numberOf(data, 'chipCount'), textOf(data, 'name')];
    if (renamed !== name)
      warning.check(data, repeatsIn([renamed], await entrantNamesLike(id, renamed, playerId)));
    const change = {
      ...(counted !== chipCount && { chipCount: counted }),
      ...(renamed !== name && { name: renamed }),
    };
    if (Object.keys(change).length > 0) await client.api.changeEntrant({ id, playerId, ...change });
  };
  return (
    <Confirm title={name} action="Save" onSubmit={record} onClose={() => ask(null)}>
      {status !== 'finished' && (
        <ChipsField label="Chips" name="chipCount" required defaultValue={chipCount} />
      )}
      <Field label="Name" name="name" required maxLength={60} defaultValue={name} />
      {warning.box}
    </Confirm>
  );
}

/** The room proposes a seat; nobody sits until the director agrees. */
function SeatDialog({ view: { id }, entrant, ask }: EntrantProps): ReactNode {
  const playerId = entrant.id;
  const draw = useQuery({ ...routeQuery('autoSeat', { id, playerId }), ...READ_ONCE });
  const seat = draw.failureReason ? undefined : draw.data;
  const confirm = async (): Promise<void> => {
    if (!seat) throw new Error('There is no seat to confirm.');
    await client.api.seatPlayer({ id, playerId, tableId: seat.tableId, seatPosition: seat.seatPosition });
  };
  return (
    <Confirm
      title={`A seat for ${entrant.name}`}
      action="Confirm the seat"
      onSubmit={confirm}
      onClose={() => ask(null)}
    >
      <QueryStatus query={draw} />
      {draw.failureReason && (
        <p className="soft">They wait under Tables, where you can add a table or a seat.</p>
      )}
      {seat && (
        <p className="proposed-seat" role="status">
          {seat.tableName}, seat {seat.seatPosition}
        </p>
      )}
      <Button onClick={() => void draw.refetch()}>Draw again</Button>
    </Confirm>
  );
}
