import type { Room, SsoOffer, StaffRole } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { chips } from '../chips/amounts.js';
import { Form } from '../design/form.js';
import { Notice } from '../design/notice.js';
import { Loading } from '../design/page.js';
import { Segments } from '../design/segments.js';
import { isFramed } from '../frame/framing.js';
import { client } from '../state/client.js';
import { routeQuery } from '../state/queries.js';
import { PUBLIC } from '../state/query-client.js';
import { useRoom } from '../state/room.js';
import { useTitle } from '../state/title.js';
import { BackToSite } from './entry/back-to-site.js';
import { useEndedSession } from './entry/ended-session.js';
import { EntryFrame } from './entry/entry-frame.js';
import { GuestForm } from './entry/guest-form.js';
import { NameField } from './entry/name-field.js';
import { RegisterForm } from './entry/register-form.js';
import { SignInForm } from './entry/sign-in-form.js';
import { admissionWords, type Way, waysInto } from './entry/ways-in.js';
import { ProviderButton } from './single-sign-on/provider-button.js';
import { TokenSignIn } from './token-sign-in.js';

const STAFF_PAGES = new Map<string | undefined, StaffRole>([
  ['admin', 'admin'],
  ['finance', 'finance'],
  ['director', 'director'],
]);

/** Stands in for any page until the visitor has a name; the address is kept, so an invitation still works. */
export function EntryPage(): ReactNode {
  const room = useRoom();
  const sso = useQuery(routeQuery('ssoOffer', {}, PUBLIC));
  useTitle('Welcome');
  // The form waits to learn of single sign-on, whose button would otherwise shift it. It does not wait if that read fails.
  const isAsking = sso.isPending && sso.failureCount === 0;
  return room && !isAsking ? <Entry room={room} offer={sso.data?.offer} /> : <Loading />;
}

function Entry({ room, offer }: { room: Room; offer?: SsoOffer | null }): ReactNode {
  const [path] = useLocation();
  const invite = useSearchParams()[0].get('invite');
  const [, section, id] = /^\/(table|tournaments)\/([\w-]+)$/.exec(path) ?? [];
  const link = id && invite ? { id, invite } : undefined;
  const linked = section === 'table' ? 'table' : link && 'tournament';
  const ended = useEndedSession();
  const [chosenWay, setWay] = useState<Way>();
  const [typedName, onName] = useState<string>();
  const returning = ended?.kind === 'member' ? ended.player : undefined;
  const staffRole = STAFF_PAGES.get(path.split('/')[1]);
  const ways = waysInto(room, link !== undefined);
  const isJoining = path === '/join' && 'register' in ways;
  const likely = isJoining ? 'register' : returning || staffRole || path === '/account' ? 'login' : undefined;
  const way =
    ([chosenWay, likely, 'guest', 'visit'] as const).find((each) => each && each in ways) ?? 'login';
  const takesNameAlone = 'guest' in ways || 'visit' in ways;
  const named = { name: typedName ?? returning?.name ?? '', onName };
  const invitedTo = ended ? undefined : linked;
  const greeting = isJoining
    ? 'You’re invited to join.'
    : invitedTo
      ? `You’re invited to a ${invitedTo}.`
      : 'Pull up a chair.';
  const nameAloneWords = invitedTo
    ? 'Give your name, and take a seat.'
    : 'Poker, with friends or whoever is in.';

  if (ended?.isFromSite && chosenWay === undefined)
    return <BackToSite name={ended.player.name} origins={room.origins} onStay={() => setWay('login')} />;

  return (
    <EntryFrame heading={ended ? 'You’ve been signed out.' : greeting}>
      {offer && (
        <>
          <ProviderButton offer={offer} />
          <p className="entry-or">or</p>
        </>
      )}
      {ended ? (
        <Notice tone="info">
          Your session as <bdi>{ended.player.name}</bdi> has ended.
          {returning &&
            ' That happens when it is ended from another tab or device, or the password is changed.'}
        </Notice>
      ) : (
        <p className="entry-lead">
          {isJoining
            ? 'Choose a name and a password.'
            : takesNameAlone
              ? nameAloneWords
              : admissionWords(room, offer)}
          {takesNameAlone && room.freeChips > 0 && ` You start with ${chips(room.freeChips)} free chips.`}
        </p>
      )}
      {Object.keys(ways).length > 1 && (
        <Segments label="How to come in" options={ways} value={way} onChange={setWay} />
      )}
      {way === 'visit' && link && (
        <Form
          action={`Join the ${linked ?? 'table'}`}
          onSubmit={() =>
            linked === 'table'
              ? client.visit(named.name, link.id, link.invite)
              : client.visitTournament(named.name, link.id, link.invite)
          }
        >
          <NameField {...named} autoComplete="nickname" />
        </Form>
      )}
      {way === 'guest' && <GuestForm {...named} invitedTo={invitedTo} />}
      {way === 'login' && <SignInForm {...named} />}
      {way === 'register' && <RegisterForm {...named} />}
      {staffRole && !isFramed && <TokenSignIn role={staffRole} />}
    </EntryFrame>
  );
}
