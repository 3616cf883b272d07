import type { UpkeepFinding } from '@cardroom/client';
import type { ReactNode } from 'react';
import { client } from '../../state/client.js';
import { when } from '../../state/when.js';
import { AskingButton } from '../asking-button.js';

/** There is no download, because a backup holds the room's keys. */
export function BackupRequest({ state, runningSince, requestedAt }: UpkeepFinding): ReactNode {
  if (state === 'off' || runningSince !== null) return null;
  if (requestedAt !== null)
    return (
      <p className="soft">One was asked for at {when(requestedAt)}. Press Check again to see how it went.</p>
    );
  return (
    <div>
      <AskingButton
        verb="Back up"
        label="Back up now"
        subject="now"
        done="The backup begins within a minute."
        act={() => client.api.requestBackup()}
      >
        Play pauses for a moment. The backup is kept on the server with the nightly ones.
      </AskingButton>
    </div>
  );
}
