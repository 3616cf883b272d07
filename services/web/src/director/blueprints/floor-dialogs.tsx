import type { Blueprint } from '@cardroom/client';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { counted } from '../../chips/amounts.js';
import { Button, LinkButton } from '../../design/button.js';
import { Confirm } from '../../design/confirm.js';
import { Dialog } from '../../design/dialog.js';
import { Field } from '../../design/field.js';
import { textOf } from '../../design/form.js';
import { Failure, Notice } from '../../design/notice.js';
import { toast } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { blueprintNames, tableNames } from '../known-names.js';
import { namesWords, repeatsIn, useRepeatWarning } from '../repeat-warning.js';
import { BlueprintList } from './blueprint-list.js';

interface Props {
  id: string;
  onClose: () => void;
}

export function LoadBlueprintDialog({ id, onClose }: Props): ReactNode {
  const [doubt, setDoubt] = useState<{ blueprint: Blueprint; repeats: string[] } | null>(null);
  const add = ({ id: blueprintId }: Blueprint): Promise<void> =>
    client.api.addTablesFromBlueprint({ id, blueprintId }).then(onClose);
  const addUnlessUsed = useMutation({
    mutationFn: async (blueprint: Blueprint) => {
      const names = blueprint.tableConfigs.map(({ name }) => name);
      const repeats = repeatsIn(names, await tableNames(id));
      if (repeats.length > 0) setDoubt({ blueprint, repeats });
      else await add(blueprint);
    },
  });
  if (doubt) {
    const { blueprint, repeats } = doubt;
    return (
      <Confirm
        title={`Use ${blueprint.name} again?`}
        action={`Add ${counted(blueprint.tableConfigs.length, 'more table')}`}
        onSubmit={() => add(blueprint)}
        onClose={() => setDoubt(null)}
      >
        <Notice tone="loss">
          This would make two of {namesWords(repeats)}. The blueprint may have been used already.
        </Notice>
      </Confirm>
    );
  }
  return (
    <Dialog title="Use a blueprint" onClose={onClose}>
      <Failure error={addUnlessUsed.error} />
      <BlueprintList
        dense
        actions={(blueprint) => (
          <Button
            tone="primary"
            disabled={addUnlessUsed.isPending}
            aria-label={`Use ${blueprint.name}`}
            onClick={() => addUnlessUsed.mutate(blueprint)}
          >
            Use
          </Button>
        )}
      />
      <LinkButton href="/director/blueprints">Create or change blueprints</LinkButton>
    </Dialog>
  );
}

export function SaveBlueprintDialog({ id, onClose }: Props): ReactNode {
  const warning = useRepeatWarning('blueprint');
  const save = async (data: FormData): Promise<void> => {
    const name = textOf(data, 'name');
    warning.check(data, repeatsIn([name], await blueprintNames()));
    await client.api.saveBlueprint({ id, name });
    toast(`Saved as ${name}.`, 'gain');
  };
  return (
    <Confirm title="Save as a blueprint" action="Save the blueprint" onSubmit={save} onClose={onClose}>
      <Field
        label="Name"
        hint="The tables’ names and sizes are kept, for other events."
        name="name"
        required
        maxLength={80}
      />
      {warning.box}
    </Confirm>
  );
}
