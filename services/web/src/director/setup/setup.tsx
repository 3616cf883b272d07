import type { TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../design/confirm.js';
import { DialogButton } from '../../design/dialog.js';
import { Field } from '../../design/field.js';
import { Form, numberOf, textOf } from '../../design/form.js';
import { SeasonLink } from '../../seasons/season-link.js';
import { client } from '../../state/client.js';
import { Prizes } from '../../tournaments/prizes.js';
import { Structure } from '../../tournaments/structure.js';
import { useIsPlayingHost } from '../playing-host.js';
import { EventSeasonButton } from '../seasons/event-season-button.js';
import { SaveTemplateButton } from '../templates/save-template-button.js';
import { EditDialog, type Editing } from './edit-dialog.js';
import { AutoBalanceField, GuaranteeField, StartField, startOf } from './fields.js';
import { LevelsForm } from './levels-form.js';
import { PayoutsField, payoutsIn } from './payouts-field.js';

export function Setup({ view }: { view: TournamentView }): ReactNode {
  const { id, status, mode } = view;
  const isPlayingHost = useIsPlayingHost(view);
  const editButton = (title: string, Fields: (editing: Editing) => ReactNode): ReactNode => (
    <DialogButton
      dialog={(close) => (
        <EditDialog title={title} view={view} onClose={close}>
          {(editing) => <Fields {...editing} />}
        </EditDialog>
      )}
    >
      Change {title.toLowerCase()}
    </DialogButton>
  );
  return (
    <div className="stack">
      {(status === 'registering' || status === 'running') && (
        <div className="button-grid">
          {editButton('Details', DetailsForm)}
          {!isPlayingHost && editButton('Levels', LevelsForm)}
          {!isPlayingHost && !view.deal && editButton('Payouts', PayoutsForm)}
          {!isPlayingHost && (
            <ConfirmButton
              label="Cancel tournament"
              tone="danger"
              title="Cancel the tournament?"
              action="Cancel it for good"
              onSubmit={() => client.api.cancelTournament({ id })}
            >
              <p>Play stops{mode === 'online' && ', and the entries are refunded'}. This cannot be undone.</p>
            </ConfirmButton>
          )}
        </div>
      )}
      {isPlayingHost && (
        <p className="soft">
          You are playing, so only the room’s directors can change the prizes, levels or seats, or cancel.
        </p>
      )}
      {!view.isPrivate && (
        <div className="button-grid">
          <EventSeasonButton view={view} />
          <SaveTemplateButton view={view} />
        </div>
      )}
      {view.seasonId && <SeasonLink id={view.seasonId} />}
      {status !== 'cancelled' && (
        <>
          <h2>Prizes</h2>
          <Prizes view={view} />
        </>
      )}
      <h2>Structure</h2>
      <Structure view={view} />
    </div>
  );
}

function DetailsForm({ base, save }: Editing): ReactNode {
  const { name, mode, format, status, startsAt, autoBalance, guarantee, isPrivate } = base;
  const isScheduled = mode === 'online' && format === 'scheduled';
  const guaranteeIn = (data: FormData): number => numberOf(data, 'guarantee') ?? 0;
  // Only what was changed is sent, so that another director's change of the rest stands.
  const submit = (data: FormData): Promise<void> =>
    save({
      ...(textOf(data, 'name') !== name && { name: textOf(data, 'name') }),
      ...(guaranteeIn(data) !== guarantee && { guarantee: guaranteeIn(data) }),
      ...(isScheduled && { startsAt: startOf(data, startsAt) }),
      ...(isScheduled &&
        !isPrivate &&
        data.has('autoBalance') !== autoBalance && { autoBalance: !autoBalance }),
    });
  return (
    <Form action="Save" onSubmit={submit}>
      <Field label="Name" name="name" required maxLength={80} defaultValue={name} />
      {isScheduled && status === 'registering' && <StartField startsAt={startsAt} />}
      {!isPrivate && <GuaranteeField guarantee={guarantee} />}
      {isScheduled && !isPrivate && <AutoBalanceField isOn={autoBalance} />}
    </Form>
  );
}

function PayoutsForm({ base, save }: Editing): ReactNode {
  return (
    <Form action="Save the payouts" onSubmit={async (data) => save({ payouts: payoutsIn(data) })}>
      <PayoutsField payouts={base.payouts} />
    </Form>
  );
}
