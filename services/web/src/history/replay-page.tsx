import type { HandReplay, HandReview } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LinkButton } from '../design/button.js';
import { DialogButton } from '../design/dialog.js';
import { Empty, Loading, Page } from '../design/page.js';
import { PastHandMark } from '../fairness/fair-mark.js';
import { ReportDialog } from '../moderation/report-dialog.js';
import { useSeatNotes } from '../notes/seat-notes.js';
import type { Scene } from '../play/scene.js';
import { ShareButton } from '../shared-hands/share-buttons.js';
import { client, useMe } from '../state/client.js';
import { ExportButton } from './export-button.js';
import { HandTextButton } from './hand-text-button.js';
import { replayScenes } from './replay-scenes.js';
import { Replayer } from './replayer.js';

/** An admin is shown every card, unless they were dealt in, and the look is logged. The floor sees what a watcher saw. */
const ROUTES = { player: 'hand', floor: 'reviewHand', admin: 'inspectHand' } as const;

interface Props {
  id: string;
  handNumber: number;
  viewer?: keyof typeof ROUTES;
}

export function ReplayPage({ id, handNumber, viewer = 'player' }: Props): ReactNode {
  const me = useMe();
  const route = ROUTES[viewer];
  const { data, failureReason } = useQuery({
    queryKey: [route, id, handNumber],
    queryFn: async () => {
      const hand: HandReplay & Partial<HandReview> = await client.api[route]({ id, handNumber });
      return { scenes: replayScenes(hand), text: hand.text };
    },
  });
  if (data && viewer === 'player') return <OwnReplay id={id} handNumber={handNumber} scenes={data.scenes} />;
  if (data) {
    const actions = data.text && <HandTextButton handNumber={handNumber} text={data.text} />;
    return (
      <Replayer scenes={data.scenes} viewerId={me?.id} tableHref={`/admin/tables/${id}`} actions={actions} />
    );
  }
  return (
    <Page title="Replay">
      {failureReason ? (
        <Empty title="This hand cannot be replayed">
          <p>{failureReason.message}</p>
          {viewer === 'player' ? (
            <LinkButton href="/history">Your hands</LinkButton>
          ) : (
            <LinkButton href="/admin/hands">Find a hand</LinkButton>
          )}
        </Empty>
      ) : (
        <Loading />
      )}
    </Page>
  );
}

function OwnReplay({ id, handNumber, scenes }: Props & { scenes: readonly Scene[] }): ReactNode {
  const me = useMe();
  const { overPlate, noteDialog } = useSeatNotes();
  const players = scenes[0]?.view.seats.map(({ player }) => player) ?? [];
  const report = (close: () => void): ReactNode => (
    <ReportDialog
      others={players.filter((player) => player.id !== me?.id)}
      usualReason="collusion"
      send={(complaint) => client.api.reportPlayer({ ...complaint, hands: [{ tableId: id, handNumber }] })}
      onClose={close}
    />
  );
  const actions = (
    <div className="spread">
      <PastHandMark tableId={id} handNumber={handNumber} />
      <DialogButton size="small" dialog={report}>
        Report
      </DialogButton>
      <ShareButton tableId={id} handNumber={handNumber} />
      <ExportButton
        name={`cardroom-hand-${handNumber}`}
        isOneHand
        load={(format) => client.api.exportHand({ id, handNumber, format })}
      />
    </div>
  );
  return (
    <>
      <Replayer
        scenes={scenes}
        viewerId={me?.id}
        tableHref={`/history?table=${id}`}
        actions={actions}
        overPlate={overPlate}
      />
      {noteDialog}
    </>
  );
}
