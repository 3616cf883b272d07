import type { AccountRecord } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.js';
import { client } from '../../state/client.js';
import { when } from '../../state/when.js';
import { AskingButton } from '../asking-button.js';

export function BanButton({ account: { player, kind, ban } }: { account: AccountRecord }): ReactNode {
  const { id, name } = player;
  const banning = {
    wantsReason: true,
    isReasonPublic: true,
    act: (reason: string) => client.api.banAccount({ id, reason }),
  };
  if (!ban)
    return (
      <AskingButton verb="Ban" subject={name} done="The account is banned." isDanger {...banning}>
        They are signed out everywhere at once, and cannot sign in. They will read your reason, but not your
        name. Their chips stay theirs.
        {kind === 'guest' && ' A guest has no password: if the ban is lifted, they will need a reset link.'}
      </AskingButton>
    );
  return (
    <>
      <AskingButton
        verb="Unban"
        subject={name}
        done="The ban is lifted."
        act={() => client.api.unbanAccount({ id })}
      >
        They can sign in and play again.
      </AskingButton>
      <AskingButton
        verb="Change reason"
        subject={`for banning ${name}`}
        done="The reason is changed."
        {...banning}
      >
        The ban stays, and they will read this reason.
      </AskingButton>
    </>
  );
}

export function BanNote({ account: { ban } }: { account: AccountRecord }): ReactNode {
  if (!ban) return null;
  return (
    <Notice tone="plain">
      Banned by <bdi>{ban.by}</bdi>, {when(ban.at)}: <bdi>{ban.reason}</bdi>
      {!ban.isReasonShown && ' (This was written as a note for admins. The player is not told it.)'}
    </Notice>
  );
}
