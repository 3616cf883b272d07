import type { Player, StaffMute, StaffMuteTerms } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SendButton } from '../design/button.js';
import { ConfirmButton } from '../design/confirm.js';
import { ReasonField, SelectField } from '../design/field.js';
import { numberOf, textOf } from '../design/form.js';
import { Notice } from '../design/notice.js';
import { change } from '../design/toasts.js';
import { client } from '../state/client.js';
import { routeQuery } from '../state/queries.js';
import { when } from '../state/when.js';

/** The lengths of a mute, keyed by minutes. */
const TERMS = {
  15: '15 minutes',
  60: 'An hour',
  1440: 'A day',
  10080: 'A week',
  43200: '30 days',
  '': 'Until it is lifted',
};

export function untilWords({ until }: StaffMuteTerms): string {
  return until === null ? 'until further notice' : `until ${when(until)}`;
}

export function StaffMuteButton({ player }: { player: Player }): ReactNode {
  const submit = (data: FormData): Promise<void> => {
    const terms = { reason: textOf(data, 'reason'), minutes: numberOf(data, 'minutes') };
    return change(client.api.imposeStaffMute({ id: player.id, ...terms }), 'They are muted at every table.');
  };
  return (
    <ConfirmButton
      label="Mute for everyone"
      size="small"
      aria-label={`Mute for everyone: ${player.name}`}
      title={`Mute ${player.name} for everyone`}
      action="Yes, mute"
      onSubmit={submit}
    >
      <p>They go on playing and reading chat, but cannot write at any table.</p>
      <StaffMuteNote player={player} />
      <ReasonField hint="They see this" />
      <SelectField label="For" name="minutes" options={TERMS} defaultValue="60" />
    </ConfirmButton>
  );
}

export function LiftMuteButton({ player: { id, name } }: { player: Player }): ReactNode {
  return (
    <SendButton
      size="small"
      aria-label={`Lift the mute of ${name}`}
      send={() => change(client.api.liftStaffMute({ id }), 'They can chat again.')}
    >
      Lift the mute
    </SendButton>
  );
}

export function MuteWords({ mute }: { mute: StaffMute }): ReactNode {
  return (
    <>
      Muted by <bdi>{mute.by}</bdi> {untilWords(mute)}: <bdi>{mute.reason}</bdi>
    </>
  );
}

/** The mute that is in force, if there is one, and the way to lift it. */
export function StaffMuteNote({ player }: { player: Player }): ReactNode {
  const mute = useQuery(routeQuery('staffMutes', { playerId: player.id })).data?.items[0];
  if (!mute) return null;
  return (
    <Notice tone="brass">
      <MuteWords mute={mute} /> <LiftMuteButton player={player} />
    </Notice>
  );
}
