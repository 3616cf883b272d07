import type { Blueprint } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../design/button.js';
import { Confirm, ConfirmButton } from '../../design/confirm.js';
import { DialogButton } from '../../design/dialog.js';
import { Field } from '../../design/field.js';
import { textOf } from '../../design/form.js';
import { Page } from '../../design/page.js';
import { client } from '../../state/client.js';
import { refresh } from '../../state/queries.js';
import { nextTableName, SEAT_COUNTS } from '../floor/table-config.js';
import { blueprintNames } from '../known-names.js';
import { repeatsIn, useRepeatWarning } from '../repeat-warning.js';
import { useRows } from '../use-rows.js';
import { useRefreshOnClose } from '../use-refresh-on-close.js';
import { BlueprintList } from './blueprint-list.js';
import './blueprints-page.css';

export function BlueprintsPage(): ReactNode {
  return (
    <Page
      title="Blueprints"
      actions={
        <DialogButton icon="plus" tone="primary" dialog={(close) => <BlueprintDialog onClose={close} />}>
          New blueprint
        </DialogButton>
      }
    >
      <BlueprintList
        actions={(blueprint) => (
          <>
            <DialogButton
              aria-label={`Edit ${blueprint.name}`}
              dialog={(close) => <BlueprintDialog blueprint={blueprint} onClose={close} />}
            >
              Edit
            </DialogButton>
            <ConfirmButton
              label="Delete"
              tone="danger"
              aria-label={`Delete ${blueprint.name}`}
              title={`Delete ${blueprint.name}?`}
              action="Delete the blueprint"
              onSubmit={() => client.api.deleteBlueprint({ id: blueprint.id }).finally(refresh)}
            >
              <p>Tournaments that have used it keep their tables.</p>
            </ConfirmButton>
          </>
        )}
      />
    </Page>
  );
}

function BlueprintDialog({ blueprint, onClose }: { blueprint?: Blueprint; onClose: () => void }): ReactNode {
  useRefreshOnClose();
  const { rows, values, add, change, remove } = useRows(
    blueprint?.tableConfigs ?? [{ name: 'Table 1', seatCount: 9 }],
  );
  const [nameWarning, tablesWarning] = [useRepeatWarning('blueprint'), useRepeatWarning('table')];
  const save = async (data: FormData): Promise<unknown> => {
    const fields = { name: textOf(data, 'name'), tableConfigs: values };
    if (fields.name !== blueprint?.name)
      nameWarning.check(data, repeatsIn([fields.name], await blueprintNames(blueprint?.id)));
    tablesWarning.check(data, repeatsIn(values.map(({ name }) => name)));
    return blueprint
      ? client.api.changeBlueprint({ id: blueprint.id, version: blueprint.version, ...fields })
      : client.api.createBlueprint(fields);
  };
  return (
    <Confirm
      title={blueprint?.name ?? 'New blueprint'}
      action="Save the blueprint"
      onSubmit={save}
      onClose={onClose}
    >
      <Field label="Name" name="name" required maxLength={80} defaultValue={blueprint?.name} />
      <div className="stack tight" data-field="tableConfigs">
        <h3>Tables, and their seats</h3>
        {rows.map(({ key, value }, index) => (
          <div key={key} className="blueprint-table">
            <input
              className="input"
              aria-label={`Name of table ${index + 1}`}
              data-field={`tableConfigs.${index}`}
              required
              maxLength={40}
              value={value.name}
              onChange={({ target }) => change(key, { name: target.value })}
            />
            <select
              className="input"
              aria-label={`Seats at table ${index + 1}`}
              value={value.seatCount}
              onChange={({ target }) => change(key, { seatCount: Number(target.value) })}
            >
              {Object.keys(SEAT_COUNTS).map((count) => (
                <option key={count}>{count}</option>
              ))}
            </select>
            <IconButton
              icon="close"
              label={`Remove table ${index + 1}`}
              disabled={rows.length === 1}
              onClick={() => remove(key)}
            />
          </div>
        ))}
        <Button
          icon="plus"
          onClick={() => add({ name: nextTableName(values), seatCount: values.at(-1)?.seatCount ?? 9 })}
        >
          Add a table
        </Button>
      </div>
      {nameWarning.box}
      {tablesWarning.box}
    </Confirm>
  );
}
