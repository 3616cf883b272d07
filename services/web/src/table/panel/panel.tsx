import type { ReactNode, Ref } from 'react';
import { useHasRole } from '../../account/roles.js';
import { Notice } from '../../design/notice.js';
import { Segments } from '../../design/segments.js';
import { Log } from '../../play/log.js';
import { isCashTable, isInControl } from '../../play/table-facts.js';
import type { Scene } from '../../play/scene.js';
import { ShareLastHandButton } from '../../shared-hands/share-buttons.js';
import { useStore } from '../../state/store.js';
import { HostControls } from '../host/host-controls.js';
import type { OpenTable } from '../open-table.js';
import { About } from './about.js';
import { Chat } from './chat.js';
import { Tally } from './tally.js';
import './panel.css';

const TABS = { log: 'Log', tally: 'Tally', table: 'Table' };
const SHEET_TABS = { chat: 'Chat', ...TABS };

export type PanelTab = keyof typeof SHEET_TABS;

interface Props {
  open: OpenTable;
  scene: Scene;
  tab: PanelTab;
  onTab: (tab: PanelTab) => void;
  /** A sheet covers the table. Otherwise the panel is beside it, with the chat always in sight. */
  isSheet: boolean;
  chatBox: Ref<HTMLInputElement>;
  seatControls: ReactNode;
}

export function SidePanel({
  open,
  scene: { view, lines },
  tab,
  onTab,
  isSheet,
  chatBox,
  seatControls,
}: Props): ReactNode {
  const { seat } = useStore(open.table.state);
  const { awaited } = open;
  const isHost = isInControl(view, open.playerId);
  const keepsOrder = useHasRole('floor') && isCashTable(view) && view.status !== 'closed';
  return (
    <div className="panel">
      <Segments label="Panel" options={isSheet ? SHEET_TABS : TABS} value={tab} onChange={onTab} />
      {isSheet && awaited && <Notice tone="brass">It is {awaited.toLowerCase()}. Close this to act.</Notice>}
      {tab === 'log' && <Log lines={lines} />}
      {tab === 'log' && seat && <ShareLastHandButton tableId={view.tableId} />}

      {tab === 'tally' && (
        <div className="panel-scroll" role="group" aria-label="Tally" tabIndex={0}>
          <Tally table={open.table} view={view} />
        </div>
      )}
      {tab === 'table' && (
        <div className="panel-scroll stack">
          {isSheet && seatControls}
          {(isHost || keepsOrder) && <HostControls open={open} view={view} isHost={isHost} />}
          <About table={open.table} view={view} />
        </div>
      )}
      {(tab === 'chat' || !isSheet) && (
        <div className="panel-chat" data-beside={!isSheet}>
          <Chat open={open} view={view} box={chatBox} />
        </div>
      )}
    </div>
  );
}
