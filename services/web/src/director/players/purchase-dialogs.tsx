import type { Standing, TournamentView } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { chips, counted } from '../../chips/amounts.js';
import { Button } from '../../design/button.js';
import { Confirm } from '../../design/confirm.js';
import { Dialog } from '../../design/dialog.js';
import { ChipsField } from '../../design/field.js';
import { Form, numberOf } from '../../design/form.js';
import { Notice } from '../../design/notice.js';
import { QueryStatus } from '../../design/page.js';
import { toast } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { ofTournament } from '../../tournaments/tournament-queries.js';
import { entryCostOf } from '../money/account.js';
import { type EntrantProps, nextStepFor } from './entrant.js';

interface SaleProps extends EntrantProps {
  title: string;
  whyNot: (view: TournamentView, player: Standing) => string | null;
  children: (player: Standing) => ReactNode;
}

/** Money changes hands before the sale is recorded, so the player is read afresh before a price is shown. */
function SaleDialog({ view, entrant, ask, title, whyNot, children }: SaleProps): ReactNode {
  const { id } = view;
  const query = useQuery({
    ...routeQuery('tournamentPlayer', { id, playerId: entrant.id }, ofTournament(id)),
    refetchOnMount: 'always',
  });
  const player = query.isFetchedAfterMount ? query.data : undefined;
  const reason = player && whyNot(view, player);
  return (
    <Dialog title={title} onClose={() => ask(null)}>
      <QueryStatus query={query} />
      {reason ? <Notice tone="info">{reason}</Notice> : player && children(player)}
    </Dialog>
  );
}

/** A last chip count above the starting stack does not rule out a rebuy, since the count may be old. */
function whyNoRebuy({ rebuy, isRebuyOpen }: TournamentView, { name, rebuys }: Standing): string | null {
  if (!rebuy || !isRebuyOpen) return 'Rebuys have ended.';
  return rebuys >= rebuy.max ? `${name} has had ${counted(rebuys, 'rebuy')}, and may have no more.` : null;
}

function whyNoAddOn({ isAddOnOpen }: TournamentView, { name, hasAddOn, mayAddOn }: Standing): string | null {
  if (hasAddOn) return `${name} has taken the add-on already.`;
  if (!isAddOnOpen) return 'The add-on’s break has ended.';
  return mayAddOn ? null : `${name} is out.`;
}

export function RebuyDialog(props: EntrantProps): ReactNode {
  const { view, entrant, ask } = props;
  const { id, rebuy, startingStack } = view;
  const { id: playerId, name } = entrant;
  if (!rebuy) return null;
  const record = async (data: FormData): Promise<void> => {
    const player = await client.api.rebuyPlayer({ id, playerId, chipCount: numberOf(data, 'chipCount') });
    toast(`${name} has rebought, and has ${chips(player.chipCount)} chips.`, 'gain');
    ask(nextStepFor(view, player));
  };
  return (
    <SaleDialog {...props} title={`A rebuy for ${name}`} whyNot={whyNoRebuy}>
      {({ status, chipCount }) => (
        <Form action="Record the rebuy" onSubmit={record}>
          <p>
            Take {chips(rebuy.cost)}, and give {chips(rebuy.chips)} chips.
          </p>
          {status === 'finished' ? (
            <p className="soft">They come back into play, and their knockout does not count.</p>
          ) : (
            <ChipsLeftField lastCount={chipCount} most={startingStack} bought={rebuy.chips} />
          )}
        </Form>
      )}
    </SaleDialog>
  );
}

function ChipsLeftField({
  lastCount,
  most,
  bought,
}: Record<'lastCount' | 'most' | 'bought', number>): ReactNode {
  const [typed, setTyped] = useState<string>();
  const left = typed ?? (lastCount <= most ? String(lastCount) : '');
  return (
    <>
      <ChipsField
        label="Chips that they have left"
        hint={`A rebuy is for ${chips(most)} or fewer. Their last count was ${chips(lastCount)}.`}
        name="chipCount"
        required
        max={most}
        value={left}
        onChange={setTyped}
      />
      <div className="cluster">
        <Button onClick={() => setTyped('0')}>Out of chips</Button>
        <span role="status">
          {left !== '' && Number(left) <= most && `They will have ${chips(Number(left) + bought)} chips.`}
        </span>
      </div>
    </>
  );
}

export async function recordAddOn(id: string, playerId: string): Promise<void> {
  const { name } = await client.api.addOnPlayer({ id, playerId });
  toast(`${name} has taken the add-on.`, 'gain');
}

export function AddOnDialog(props: EntrantProps): ReactNode {
  const { view, entrant, ask } = props;
  const { id, addOn } = view;
  if (!addOn) return null;
  return (
    <SaleDialog {...props} title={`An add-on for ${entrant.name}`} whyNot={whyNoAddOn}>
      {() => (
        <Form action="Record the add-on" onSubmit={() => recordAddOn(id, entrant.id).then(() => ask(null))}>
          <p>
            Take {chips(addOn.cost)}, and give {chips(addOn.chips)} chips.
          </p>
        </Form>
      )}
    </SaleDialog>
  );
}

export function ReEntryDialog({ view, entrant, ask }: EntrantProps): ReactNode {
  return (
    <Confirm
      title={`Re-enter ${entrant.name}?`}
      action="Record the re-entry"
      onSubmit={() => client.api.reEnterPlayer({ id: view.id, playerId: entrant.id })}
      onClose={(player) => ask(nextStepFor(view, player))}
    >
      <p>
        This is a new entry. Take {chips(entryCostOf(view))}, and give {chips(view.startingStack)} chips.
      </p>
      <p className="soft">If the bust was a mistake, close this and press Undo the bust.</p>
    </Confirm>
  );
}
