import type { Template } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Dialog } from '../../design/dialog.js';
import { client } from '../../state/client.js';
import { LevelsEditor } from '../setup/levels-form.js';
import { useRefreshOnClose } from '../use-refresh-on-close.js';

/** For a template that has levels of its own. */
export function TemplateLevelsDialog({
  template,
  onClose,
}: {
  template: Template;
  onClose: () => void;
}): ReactNode {
  useRefreshOnClose();
  const { name, levels = [], gameType = 'TEXAS_HOLDEM', startingStack, rebuy, addOn } = template;
  return (
    <Dialog title={name} onClose={onClose}>
      <LevelsEditor
        levels={levels}
        facts={{ gameType, startingStack, isStackFixed: true, rebuy, addOn }}
        save={(edit) => client.api.changeTemplate({ ...template, levels: edit.levels }).then(onClose)}
      />
    </Dialog>
  );
}
