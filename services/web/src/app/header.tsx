import type { Player } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Link, useRoute } from 'wouter';
import { SettingsDialog } from '../account/settings-dialog.js';
import { shortChips } from '../chips/amounts.js';
import { ChipStack } from '../chips/chip-stack.js';
import { Brand } from '../design/brand.js';
import { IconButton, LinkButton } from '../design/button.js';
import { Icon } from '../design/icon.js';
import { isFramed } from '../frame/framing.js';
import { SittingMeter } from '../protection/sitting-meter.js';
import { useIsVisitor } from '../room/visiting.js';
import { client } from '../state/client.js';
import { useRoom } from '../state/room.js';
import { useStore } from '../state/store.js';
import { useUnspoilt } from '../state/spoilers.js';
import { useKeys } from '../state/use-keys.js';
import { KeysDialog } from './keys-dialog.js';
import { Sections } from './sections.js';
import { TableTabs } from './table-tabs.js';
import './header.css';

export function Header({ me }: { me: Player }): ReactNode {
  const [dialog, setDialog] = useState<'settings' | 'keys' | null>(null);
  // An operator's token has no account, and so no chips and no hands.
  const hasPlayerRole = useStore(client.session)?.roles.includes('player') ?? false;
  const isPlayer = useIsVisitor() || hasPlayerRole;
  const roomName = useRoom()?.name ?? 'Home';
  const [isAtTable] = useRoute('/table/:id');
  // The site around a framed table has a name and a menu of its own.
  const isBare = isFramed && isAtTable;
  useKeys({ '?': () => setDialog('keys') });

  return (
    <header className="header" data-bare={isBare}>
      {isBare ? (
        <LinkButton href="/" tone="quiet" size="small">
          <Icon name="back" /> Lobby
        </LinkButton>
      ) : (
        <>
          <Link href="/" className="header-brand" aria-label={roomName}>
            <Brand />
          </Link>
          <Sections isPlayer={isPlayer} />
        </>
      )}
      <TableTabs />
      <div className="header-end">
        {isPlayer ? (
          <>
            <SittingMeter playerId={me.id} />
            <WalletLink />
          </>
        ) : (
          <bdi className="soft clipped">{me.name}</bdi>
        )}
        <IconButton icon="keys" label="Keyboard help" data-keyboard onClick={() => setDialog('keys')} />
        <IconButton icon="settings" label="Settings" onClick={() => setDialog('settings')} />
      </div>
      {dialog === 'settings' && <SettingsDialog me={me} onClose={() => setDialog(null)} />}
      {dialog === 'keys' && <KeysDialog onClose={() => setDialog(null)} />}
    </header>
  );
}

function WalletLink(): ReactNode {
  const available = useStore(client.cashier.state).wallet?.available;
  const before = useUnspoilt(available);
  if (available === undefined) return null;
  // Only a rise in the balance would give a result away, so a fall, as from a late bet, is shown at once.
  const shown = Math.min(before ?? available, available);
  return (
    <Link href="/cashier" className="header-wallet figure">
      <ChipStack amount={1000} />
      <span className="spoken">Wallet: </span>
      {shortChips(shown)}
    </Link>
  );
}
