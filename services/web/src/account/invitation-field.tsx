import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { Field } from '../design/field.js';
import { textOf } from '../design/form.js';
import { useRoom } from '../state/room.js';

/** The code of the `/join#CODE` link that the page was opened by, or else nothing. */
export function useLinkedInvitation(): string {
  const [path] = useLocation();
  const code = useLocationProperty(() => location.hash.slice(1));
  return path === '/join' ? code : '';
}

/** People paste the whole link as readily as its code. */
export function invitationIn(data: FormData): string | undefined {
  return textOf(data, 'invitation').replace(/^.*#/, '').trim() || undefined;
}

/** Shown where an invitation is needed, or has been brought. */
export function InvitationField({ brought = '' }): ReactNode {
  const linked = useLinkedInvitation() || brought;
  const isNeeded = useRoom()?.signUp === 'invitation';
  if (!isNeeded && !linked) return null;
  return (
    <Field
      key={linked}
      label="Invitation code"
      name="invitation"
      hint={
        isNeeded ? 'The room’s staff give these out.' : 'Anyone may join just now, so you can leave it empty.'
      }
      defaultValue={linked}
      required={isNeeded}
      maxLength={256}
      autoComplete="off"
      autoCapitalize="characters"
      spellCheck={false}
    />
  );
}
