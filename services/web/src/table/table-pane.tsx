import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Dialog } from '../design/dialog.js';
import { DeadEnd, Loading } from '../design/page.js';
import { Felt } from '../felt/felt.js';
import { useSeatNotes } from '../notes/seat-notes.js';
import { hasDrawToCome, pickedIn } from '../play/draws.js';
import { Commentary } from '../play/log.js';
import { hasFreeSeat, isHandLive, seatOf } from '../play/table-facts.js';
import type { Scene } from '../play/scene.js';
import { useStore } from '../state/store.js';
import { useHeldResult } from '../state/spoilers.js';
import { useKeys } from '../state/use-keys.js';
import { useSize } from '../state/use-size.js';
import { useBounties } from '../tournaments/table/use-table-tournament.js';
import { Dock } from './dock/dock.js';
import { idleWords, IdleNotice } from './idle-notice.js';
import type { OpenTable } from './open-table.js';
import { SidePanel, type PanelTab } from './panel/panel.js';
import { SheetButtons } from './panel/sheet-buttons.js';
import { type SeatQuestion, SeatDialogs } from './seating/seat-dialogs.js';
import { SeatControls } from './seating/seat-controls.js';
import { TableBar } from './table-bar.js';
import './table-pane.css';

/** With less width than this, the side panel is a sheet. */
const PANEL_BESIDE_PX = 1180;

interface Props {
  open: OpenTable;
  /** Whether the keyboard and the commentary belong to this table. */
  hasKeys: boolean;
  onLeft?: () => void;
}

/** One table and all that goes with it. */
export function TablePane(props: Props): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const width = useSize(ref)?.width ?? 0;
  const scene = useStore(props.open.scene);
  const { error } = useStore(props.open.table.state);
  return (
    <div ref={ref} className="table-pane">
      {error ? (
        <DeadEnd title="This table cannot be opened" reason={error.message} />
      ) : scene ? (
        <Playing {...props} scene={scene} isRoomy={width >= PANEL_BESIDE_PX} />
      ) : (
        <Loading />
      )}
    </div>
  );
}

function Playing({
  open,
  hasKeys,
  onLeft,
  scene,
  isRoomy,
}: Props & { scene: Scene; isRoomy: boolean }): ReactNode {
  const { view } = scene;
  const { view: live, seat, synced } = useStore(open.table.state);
  useHeldResult(
    isHandLive(view) && live !== null && (!isHandLive(live) || live.handNumber > view.handNumber),
  );
  const bounties = useBounties(view);
  const { overPlate, noteDialog } = useSeatNotes();
  const recap = useStore(open.recap);
  const picks = useStore(open.picks);
  const shownSeat = seatOf(view, open.playerId);
  const picking =
    shownSeat && hasDrawToCome(view, shownSeat)
      ? { picked: pickedIn(picks, view, shownSeat), toggle: (card: string) => open.togglePick(view, card) }
      : undefined;
  const [asking, ask] = useState<SeatQuestion | null>(null);
  const [tab, setTab] = useState<PanelTab | null>(null);
  const chatBox = useRef<HTMLInputElement>(null);
  const goToChat = (): void => {
    if (!isRoomy) flushSync(() => setTab('chat'));
    chatBox.current?.focus();
  };
  useKeys({ m: goToChat, l: () => setTab('log') }, hasKeys);

  const seatControls = <SeatControls table={open.table} shownSeat={shownSeat} ask={ask} />;
  const panel = (
    <SidePanel
      open={open}
      scene={scene}
      tab={tab === null || (isRoomy && tab === 'chat') ? 'log' : tab}
      onTab={setTab}
      isSheet={!isRoomy}
      chatBox={chatBox}
      seatControls={seatControls}
    />
  );
  return (
    <>
      <div className="table-play" data-synced={synced}>
        <TableBar view={view}>
          {isRoomy ? seatControls : <SheetButtons open={open} tab={tab} onTab={setTab} />}
        </TableBar>
        <Felt
          scene={scene}
          viewerId={open.playerId}
          isLive
          recap={recap}
          picking={picking}
          bounties={bounties}
          overPlate={overPlate}
          onSit={!seat && hasFreeSeat(view) ? (number) => ask({ to: 'sit', seat: number }) : undefined}
        >
          {idleWords(view) && <IdleNotice open={open} view={view} />}
        </Felt>
        <Dock open={open} view={view} hasKeys={hasKeys} ask={ask} />
        {hasKeys && <Commentary lines={scene.lines} />}
      </div>
      {isRoomy && <div className="table-side">{panel}</div>}
      {!isRoomy && tab && (
        <Dialog title={view.settings.name} onClose={() => setTab(null)}>
          <div className="table-sheet">{panel}</div>
        </Dialog>
      )}
      {noteDialog}
      {asking && (
        <SeatDialogs
          open={open}
          view={view}
          asking={asking}
          onClose={() => ask(null)}
          onLeft={() => (open.isPinned ? setTab(null) : onLeft?.())}
        />
      )}
    </>
  );
}
