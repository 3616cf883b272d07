import type { Player } from '@cardroom/client';
import { type ReactNode, useCallback, useState } from 'react';
import { Button } from '../../design/button.js';
import { Dialog } from '../../design/dialog.js';
import { Notice } from '../../design/notice.js';
import { Loading } from '../../design/page.js';
import { client } from '../../state/client.js';
import { useAnswer } from '../../state/use-answer.js';
import { useAttempt } from '../../state/use-attempt.js';
import { PasswordForm } from '../password-form.js';
import { type Place, placesOf } from './places.js';

interface Props {
  me: Player;
  onPasswordSet: (recoveryCodes: string[] | undefined) => void;
  onClose: () => void;
}

/** A guest cannot come back, so they are offered a password, and must first give up their places. */
export function GuestSignOut({ me, onPasswordSet, onClose }: Props): ReactNode {
  return (
    <Dialog title="Sign out?" onClose={onClose}>
      <p>
        A guest has no password, and cannot get back to their name or chips. Add a password first to keep
        them.
      </p>
      <PasswordForm me={me} isFirst onSet={onPasswordSet} />
      <h3>Or give them up</h3>
      <Departure playerId={me.id} />
    </Dialog>
  );
}

function Departure({ playerId }: { playerId: string }): ReactNode {
  const [refusals, setRefusals] = useState(0);
  const loaded = useAnswer(
    useCallback(() => placesOf(playerId), [playerId]),
    refusals,
  );
  const [left, setLeft] = useState<readonly string[]>([]);
  const { attempt, busy, failure } = useAttempt();
  if (!loaded.value && !loaded.failure) return <Loading />;

  // The room's lists lag, and a player who leaves while all-in stays on them until the hand ends.
  const places = loaded.value?.filter(({ id }) => !left.includes(id)) ?? [];
  const leave = async ({ id, wayOut }: Place): Promise<void> => {
    try {
      await wayOut?.take();
      setLeft([...left, id]);
    } catch (error) {
      setRefusals(refusals + 1);
      throw error;
    }
  };
  const mustLeave = places.some(({ wayOut }) => wayOut);
  const fault = failure ?? loaded.failure;
  return (
    <>
      {mustLeave && <Notice tone="brass">Leave first, so that nobody is kept waiting for you.</Notice>}
      {places.map((place) => (
        <div key={place.id} className="spread">
          <span>
            You are <bdi>{place.words}</bdi>.
          </span>
          {place.wayOut && (
            <Button size="small" disabled={busy} onClick={() => attempt(() => leave(place))}>
              {place.wayOut.words}
            </Button>
          )}
        </div>
      ))}
      {fault && <Notice tone="loss">{fault}</Notice>}
      {!mustLeave && (
        <Button tone="danger" disabled={busy} onClick={() => attempt(() => client.logout())}>
          Sign out now
        </Button>
      )}
    </>
  );
}
