import type { TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { ConfirmButton } from '../../design/confirm.js';
import { client } from '../../state/client.js';
import { SavedField, savedIn } from '../saved-field.js';

/** Unlike the other settings, an event's season can be changed after its end. */
export function EventSeasonButton({ view: { id, seasonId } }: { view: TournamentView }): ReactNode {
  return (
    <ConfirmButton
      label="Change season"
      title="The event’s season"
      action="Save"
      onSubmit={(data) => client.api.changeTournament({ id, seasonId: savedIn(data, 'seasonId') })}
    >
      <SavedField name="seasonId" initial={seasonId} none="None" />
      <p className="soft">
        The event’s results count towards one of the <Link href="/tournaments/seasons">seasons</Link>, whose
        standings follow at once.
      </p>
    </ConfirmButton>
  );
}
