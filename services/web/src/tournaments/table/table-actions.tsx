import type { DealTalks, TableView, TournamentEntry, TournamentView } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Button } from '../../design/button.js';
import { Dialog } from '../../design/dialog.js';
import { Badge } from '../../design/notice.js';
import { isHandLive } from '../../play/table-facts.js';
import { useMe } from '../../state/client.js';
import { useUnspoilt } from '../../state/spoilers.js';
import { AskForDealButton } from '../deals/ask-button.js';
import { isParty, Talks } from '../deals/talks.js';
import { onTheWayWords, PurchaseButtons } from '../purchases.js';
import { useStanding } from '../use-standing.js';
import { useEntry } from '../use-tournament.js';
import { useNews } from './use-news.js';

interface Props {
  table: TableView;
  view: TournamentView;
}

/** What a player can buy or ask for at a tournament's table. */
export function TableActions({ table, view }: Props): ReactNode {
  const entry = useUnspoilt(useEntry(view.id));
  useNews(view, entry);
  const isPlaying = view.status === 'running' && entry?.status === 'seated';
  const onTheWay = isPlaying && onTheWayWords(entry);
  return (
    <>
      {isPlaying && (view.isRebuyOpen || view.isAddOnOpen) && (
        <Purchases table={table} view={view} entry={entry} />
      )}
      {onTheWay && <Badge tone="gain">{onTheWay}</Badge>}
      {isPlaying && <AskForDealButton view={view} size="small" />}
      {view.talks && <TalksButton id={view.id} talks={view.talks} />}
    </>
  );
}

function Purchases({ table, view, entry }: Props & { entry: TournamentEntry }): ReactNode {
  const me = useUnspoilt(useStanding(view.id, table.handNumber - Number(isHandLive(table))));
  return <PurchaseButtons view={view} me={me ?? entry} size="small" />;
}

/** For a player who is left, the talks open by themselves once the hand is over, and again for a new proposal. */
function TalksButton({ id, talks }: { id: string; talks: DealTalks }): ReactNode {
  const isMine = isParty(talks, useMe()?.id);
  const turn = talks.isCounted ? (talks.proposal?.number ?? 0) : -1;
  const [isAsked, setAsked] = useState(false);
  const [closedOn, setClosedOn] = useState(-1);
  const close = (): void => {
    setAsked(false);
    setClosedOn(turn);
  };
  return (
    <>
      <Button size="small" tone="primary" onClick={() => setAsked(true)}>
        See the deal
      </Button>
      {(isAsked || (isMine && turn > closedOn)) && (
        <Dialog title="A deal" onClose={close}>
          <Talks id={id} talks={talks} />
        </Dialog>
      )}
    </>
  );
}
