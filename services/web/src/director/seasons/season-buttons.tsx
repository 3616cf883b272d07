import type { Season } from '@cardroom/client';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { ConfirmButton } from '../../design/confirm.js';
import { DialogButton } from '../../design/dialog.js';
import { client } from '../../state/client.js';
import SeasonDialog from './season-dialog.js';

export default function SeasonButtons({ season }: { season: Season }): ReactNode {
  const [, navigate] = useLocation();
  const remove = async (): Promise<void> => {
    await client.api.deleteSeason({ id: season.id });
    navigate('/tournaments/seasons', { replace: true });
  };
  return (
    <>
      <DialogButton dialog={(close) => <SeasonDialog season={season} onClose={close} />}>Edit</DialogButton>
      <ConfirmButton
        label="Delete"
        tone="danger"
        title={`Delete ${season.name}?`}
        action="Delete the season"
        onSubmit={remove}
      >
        <p>A season can be deleted only while no event, template or schedule counts towards it.</p>
      </ConfirmButton>
    </>
  );
}
