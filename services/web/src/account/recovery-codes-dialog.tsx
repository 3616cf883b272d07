import type { ReactNode } from 'react';
import { Button } from '../design/button.js';
import { Dialog } from '../design/dialog.js';
import { RecoveryCodeSheet } from './recovery-code-sheet.js';

interface Props {
  name: string;
  codes: readonly string[];
  onClose: () => void;
  /** Where closing by a slip need not lose the codes. */
  onSaved?: () => void;
}

export function RecoveryCodesDialog({ name, codes, onClose, onSaved = onClose }: Props): ReactNode {
  return (
    <Dialog title="Save your recovery codes" onClose={onClose}>
      <RecoveryCodeSheet name={name} codes={codes} />
      <Button tone="primary" size="large" onClick={onSaved}>
        I have saved them
      </Button>
    </Dialog>
  );
}
