import type { ChatLine, Player, TableView } from '@cardroom/client';
import { type ReactNode, type Ref, useState } from 'react';
import { mute, useMutes } from '../../account/mutes.js';
import { useHasRole } from '../../account/roles.js';
import { counted } from '../../chips/amounts.js';
import { Button, IconButton } from '../../design/button.js';
import { Dialog } from '../../design/dialog.js';
import { Feed } from '../../design/feed.js';
import { PlayerName } from '../../design/player-name.js';
import { LineRemovalButton } from '../../moderation/line-removal-button.js';
import { Quote } from '../../moderation/quote.js';
import { ReportDialog } from '../../moderation/report-dialog.js';
import { StaffMuteButton } from '../../moderation/staff-mute-button.js';
import { client } from '../../state/client.js';
import { useRoom } from '../../state/room.js';
import { useStore } from '../../state/store.js';
import type { OpenTable } from '../open-table.js';
import { ChatForm } from './chat-form.js';
import './chat.css';

interface Props {
  open: OpenTable;
  view: TableView;
  box: Ref<HTMLInputElement>;
}

export function Chat({ open: { table, playerId }, view, box }: Props): ReactNode {
  const muted = useMutes();
  const said = useStore(table.chat);
  const lines = said.filter(({ player }) => !muted.some(({ id }) => id === player.id));
  const isFloor = useHasRole('floor');
  const chatDays = useRoom()?.chatDays;
  const [reporting, setReporting] = useState<{ others: Player[]; line?: ChatLine } | null>(null);
  const [moderating, setModerating] = useState<ChatLine | null>(null);
  const others = [...view.seats, ...said].map(({ player }) => player).filter(({ id }) => id !== playerId);

  return (
    <>
      <Feed label="Chat" latest={lines.at(-1)?.lineId} empty="Nobody has said anything yet." spoken>
        {lines.map((line) => {
          const { lineId, player, text } = line;
          return (
            <div key={lineId} className="chat-line" data-own={player.id === playerId}>
              {player.id !== playerId && (
                <div className="chat-line-buttons">
                  <IconButton
                    icon="mute"
                    size="small"
                    label={`Mute ${player.name} for me`}
                    onClick={() => mute(player)}
                  />
                  <IconButton
                    icon="flag"
                    size="small"
                    label={`Report this line of ${player.name}`}
                    onClick={() => setReporting({ others: [player], line })}
                  />
                  {isFloor && (
                    <IconButton
                      icon="menu"
                      size="small"
                      label={`Staff actions for this line of ${player.name}`}
                      onClick={() => setModerating(line)}
                    />
                  )}
                </div>
              )}
              <PlayerName player={player} />
              <p dir="auto">{text}</p>
            </div>
          );
        })}
      </Feed>
      <ChatForm table={table} box={box} />
      <div className="chat-terms spread">
        <small>{chatDays !== undefined && `Kept for ${counted(chatDays, 'day')}. `}Staff can read it.</small>
        {others.length > 0 && (
          <Button
            size="small"
            tone="quiet"
            aria-label="Report a player"
            onClick={() => setReporting({ others })}
          >
            Report
          </Button>
        )}
      </div>

      {reporting && (
        <ReportDialog
          others={reporting.others}
          usualReason="abuse"
          quoted={reporting.line?.text}
          send={(complaint) =>
            client.api.reportAtTable({
              ...complaint,
              id: table.id,
              invite: table.invite,
              lineId: reporting.line?.lineId,
            })
          }
          onClose={() => setReporting(null)}
        />
      )}
      {moderating && (
        <Dialog title={moderating.player.name} onClose={() => setModerating(null)}>
          <Quote text={moderating.text} />
          <div className="cluster">
            <LineRemovalButton
              line={{ ...moderating, isRemoved: !said.some(({ lineId }) => lineId === moderating.lineId) }}
            />
            <StaffMuteButton player={moderating.player} />
          </div>
        </Dialog>
      )}
    </>
  );
}
