import type { Template } from '@cardroom/client';
import { type ReactNode, useEffect } from 'react';
import { Dialog } from '../../design/dialog.js';
import { client } from '../../state/client.js';
import { refresh } from '../../state/queries.js';
import { LevelsEditor } from '../setup/levels-form.js';

/** For a template that has levels of its own. */
export function TemplateLevelsDialog({
  template,
  onClose,
}: {
  template: Template;
  onClose: () => void;
}): ReactNode {
  // The list is read again only on closing, since an edit is saved under the version that it began from.
  useEffect(() => () => refresh(), []);
  const { name, levels = [], gameType = 'TEXAS_HOLDEM', startingStack, rebuy, addOn } = template;
  return (
    <Dialog title={name} onClose={onClose}>
      <LevelsEditor
        levels={levels}
        outline={{ gameType, startingStack, isStackFixed: true, rebuy, addOn }}
        save={(edit) => client.api.changeTemplate({ ...template, levels: edit.levels }).then(onClose)}
      />
    </Dialog>
  );
}
