import type { Player } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { CardRow } from '../cards/playing-card.js';
import { Button } from '../design/button.js';
import { Dialog } from '../design/dialog.js';
import { Checkbox } from '../design/field.js';
import { PlayerName } from '../design/player-name.js';
import { prefer, type Preferences, preferences } from '../state/preferences.js';
import { useStore } from '../state/store.js';
import { KIND_WORDS, useAccountKind } from './account-kind.js';
import { unmute, useMutes } from './mutes.js';
import { SignOutButton } from './sign-out/sign-out-button.js';

export function SettingsDialog({ me, onClose }: { me: Player; onClose: () => void }): ReactNode {
  const chosen = useStore(preferences);
  const muted = useMutes();
  const kind = useAccountKind();
  const toggle = (name: keyof Preferences, label: string): ReactNode => (
    <Checkbox label={label} checked={chosen[name]} onChange={(isOn) => prefer({ [name]: isOn })} />
  );

  return (
    <Dialog title="Settings" onClose={onClose}>
      <div className="spread">
        {toggle('fourColour', 'Four-colour deck')}
        <CardRow cards={['As', 'Kh', 'Qd', 'Jc']} />
      </div>
      {toggle('bigBlinds', 'Stacks and bets in big blinds')}
      {toggle('sound', 'Sound when it is my turn')}
      {toggle('still', 'Reduce motion')}
      {toggle('shortcuts', 'Keyboard shortcuts')}
      {muted.length > 0 && <h3>Muted in chat</h3>}
      {muted.map((player) => (
        <div key={player.id} className="spread">
          <PlayerName player={player} />
          <Button size="small" aria-label={`Unmute ${player.name}`} onClick={() => unmute(player)}>
            Unmute
          </Button>
        </div>
      ))}
      <h3>Account</h3>
      <div className="spread">
        <PlayerName player={me} />
        {kind && <SignOutButton me={me} kind={kind} />}
      </div>
      {kind && <p className="soft">{KIND_WORDS[kind]}</p>}
      {(kind === 'guest' || kind === 'member') && (
        <Link href="/account" className="button" onClick={onClose}>
          {kind === 'guest' ? 'Add a password' : 'Manage your account'}
        </Link>
      )}
      <p className="soft">
        Writing a bot or a site? See the <a href="/api/v1/docs">API reference</a>.
      </p>
    </Dialog>
  );
}
