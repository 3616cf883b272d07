import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useHasRole } from '../account/roles.js';
import { Button } from '../design/button.js';
import { Dialog } from '../design/dialog.js';
import { Icon } from '../design/icon.js';
import { useIsOffered } from '../room/offers.js';
import { useIsVisitor } from '../room/visiting.js';
import './sections.css';

/** The room's sections: a row of links, and a menu in its place where a game needs the room. */
export function Sections({ isPlayer }: { isPlayer: boolean }): ReactNode {
  const [path] = useLocation();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const current = path.startsWith('/director') ? '/tournaments' : `/${path.split('/')[1] ?? ''}`;
  const isVisiting = useIsVisitor();
  const isOffered = useIsOffered();
  const sections = {
    ...(useHasRole('floor') && { '/admin': 'Admin' }),
    ...(useHasRole('finance') && { '/finance': 'Finance' }),
    ...(isVisiting ? { '/': 'Visiting' } : { '/': 'Lobby', '/tournaments': 'Tournaments' }),
    ...(!isVisiting && (isOffered('roulette') || isOffered('hedgeem')) && { '/casino': 'Casino' }),
    ...(isPlayer && { '/history': 'History', '/cashier': 'Cashier' }),
  };
  const links = Object.entries(sections).map(([href, name]) => (
    <Link key={href} href={href} aria-current={href === current ? 'page' : undefined} onClick={close}>
      {name}
    </Link>
  ));

  return (
    <>
      <nav className="sections" aria-label="Sections">
        {links}
      </nav>
      <Button tone="quiet" data-sections aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Menu <Icon name="down" />
      </Button>
      {isOpen && (
        <Dialog title="Go to" onClose={close}>
          <div className="section-menu">
            {links}
            {isPlayer && (
              <Link href="/limits" onClick={close}>
                Limits and breaks
              </Link>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
