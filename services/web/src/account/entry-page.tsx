import type { StaffRole } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { chips } from '../chips/amounts.js';
import { Notice } from '../design/notice.js';
import { Segments } from '../design/segments.js';
import { useRoom } from '../state/client.js';
import { useTitle } from '../state/title.js';
import { useEndedSession } from './entry/ended-session.js';
import { EntryFrame } from './entry/entry-frame.js';
import { GuestForm } from './entry/guest-form.js';
import { RegisterForm } from './entry/register-form.js';
import { SignInForm } from './entry/sign-in-form.js';
import { TokenSignIn } from './token-sign-in.js';

const WAYS = { guest: 'Guest', login: 'Sign in', register: 'Register' };
const STAFF_PAGES = new Map<string | undefined, StaffRole>([
  ['admin', 'admin'],
  ['finance', 'finance'],
  ['director', 'director'],
]);

/** Stands in for any page until the visitor has a name; the address is kept, so an invitation still works. */
export function EntryPage(): ReactNode {
  const [path] = useLocation();
  const room = useRoom();
  const ended = useEndedSession();
  const [chosenWay, setWay] = useState<keyof typeof WAYS>();
  const [typedName, onName] = useState<string>();
  const returning = ended?.kind === 'member' ? ended.player : undefined;
  const staffRole = STAFF_PAGES.get(path.split('/')[1]);
  const way = chosenWay ?? (returning || staffRole || path === '/account' ? 'login' : 'guest');
  const named = { name: typedName ?? returning?.name ?? '', onName };
  const isInvited = path.startsWith('/table/') && !ended;
  useTitle('Welcome');

  return (
    <EntryFrame
      heading={
        ended ? 'You’ve been signed out.' : isInvited ? 'You’re invited to a table.' : 'Pull up a chair.'
      }
    >
      {ended ? (
        <Notice tone="info">
          Your session as <bdi>{ended.player.name}</bdi> has ended.
          {returning &&
            ' That happens when it is ended from another tab or device, or the password is changed.'}
        </Notice>
      ) : (
        <p className="entry-lead">
          {isInvited
            ? 'Give your name, and take a seat.'
            : 'Hold’em, Omaha, short deck, stud and mixed games, with friends or whoever is in.'}
          {room && room.freeChips > 0 && ` You start with ${chips(room.freeChips)} free chips.`}
        </p>
      )}
      <Segments label="How to come in" options={WAYS} value={way} onChange={setWay} />
      {way === 'guest' && <GuestForm {...named} isInvited={isInvited} />}
      {way === 'login' && <SignInForm {...named} />}
      {way === 'register' && <RegisterForm {...named} />}
      {staffRole && <TokenSignIn role={staffRole} />}
    </EntryFrame>
  );
}
