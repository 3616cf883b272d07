import type { ReactNode } from 'react';
import { Button } from '../design/button.js';
import { Dialog } from '../design/dialog.js';
import { RecoveryCodeSheet } from './recovery-code-sheet.js';

interface Props {
  name: string;
  codes: readonly string[];
  onClose: () => void;
  /** Called when the member says that the codes are saved. Until then the caller can show them again. */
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
