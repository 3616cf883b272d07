import { CardroomError, type TournamentChange, type TournamentView } from '@cardroom/client';
import { Fragment, type ReactNode, useState } from 'react';
import { Button } from '../../design/button.js';
import { Dialog } from '../../design/dialog.js';
import { client } from '../../state/client.js';
import { Callout } from '../../tournaments/callout.js';

export interface Editing {
  /** The tournament as it was when the edit began. */
  base: TournamentView;
  save: (change: TournamentChange) => Promise<void>;
}

interface Props {
  title: string;
  view: TournamentView;
  onClose: () => void;
  children: (editing: Editing) => ReactNode;
}

/** Saves an edit of the settings unless it would undo another director's, and then offers to begin from theirs. */
export function EditDialog({ title, view, onClose, children }: Props): ReactNode {
  const [base, setBase] = useState(view);
  const [isStale, setStale] = useState(false);
  const save = async (change: TournamentChange): Promise<void> => {
    try {
      await client.api.changeTournament({ id: base.id, version: base.version, ...change });
      onClose();
    } catch (error) {
      if (!(error instanceof CardroomError) || error.code !== 'STALE_EDIT') throw error;
      setStale(true);
    }
  };
  const beginAgain = (): void => {
    setBase(view);
    setStale(false);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <Fragment key={base.version}>{children({ base, save })}</Fragment>
      {isStale && (
        <Callout
          tone="loss"
          title="Not saved: another director changed this meanwhile"
          detail="Load their version, and make your change again."
        >
          <Button autoFocus onClick={beginAgain}>
            Load their version
          </Button>
        </Callout>
      )}
    </Dialog>
  );
}
