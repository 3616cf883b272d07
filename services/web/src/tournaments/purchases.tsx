import type { Standing, TournamentView } from '@cardroom/client';
import { useMutation } from '@tanstack/react-query';
import type { MouseEvent, ReactNode } from 'react';
import { chips, counted } from '../chips/amounts.js';
import { Button } from '../design/button.js';
import { toastFailure } from '../design/toasts.js';
import { client } from '../state/client.js';
import { purchaseWords } from './club-words.js';
import { TimeLeft } from './countdown.js';
import { PayButton } from './pay-button.js';

interface Props {
  view: TournamentView;
  me: Standing;
  size?: 'small' | 'large';
}

/** For a player who still has chips. Rebuy keeps its place while their stack is too large, so that nothing jumps. */
export function PurchaseButtons({ view, me, size }: Props): ReactNode {
  const { id, rebuy, addOn } = view;
  const arrival = 'The chips join your stack between hands.';
  return (
    <>
      {rebuy && view.isRebuyOpen && me.rebuys < rebuy.max && (
        <PayButton
          label="Rebuy"
          size={size}
          disabled={!me.mayRebuy}
          title="Rebuy"
          cost={rebuy.cost}
          freeAction="Rebuy for free"
          onSubmit={() => client.api.buyRebuy({ id })}
        >
          <p>
            You get {purchaseWords(rebuy)}. {arrival}
          </p>
          <p className="soft">
            Rebuys end with level {rebuy.throughLevel}, and you have {rebuy.max - me.rebuys} left.
          </p>
        </PayButton>
      )}
      {addOn && view.isAddOnOpen && me.mayAddOn && (
        <PayButton
          label="Add-on"
          tone="primary"
          size={size}
          title="Add-on"
          cost={addOn.cost}
          freeAction="Take it for free"
          onSubmit={() => client.api.buyAddOn({ id })}
        >
          <p>
            You get {purchaseWords(addOn)}. {arrival}
          </p>
          <p className="soft">There is one each, until this break ends.</p>
        </PayButton>
      )}
    </>
  );
}

export function onTheWayWords({ chipsOnTheWay }: Standing): string | false {
  return chipsOnTheWay > 0 && `${counted(chipsOnTheWay, 'chip')} on the way`;
}

/** To a player who is out of chips, and has no place yet. */
export function OfferWords({ view: { rebuy }, me: { rebuyOfferEndsAt } }: Props): ReactNode {
  if (!rebuy || rebuyOfferEndsAt === null)
    return 'You are out of chips. Waiting for the rebuys to be settled.';
  return (
    <>
      You are out of chips. Rebuy {purchaseWords(rebuy)}? <TimeLeft until={rebuyOfferEndsAt} /> left.
    </>
  );
}

/** The price is on the button, since there is no time for a dialog. */
export function OfferButtons(props: Props): ReactNode {
  return props.me.rebuyOfferEndsAt !== null && <OfferAnswers key={props.me.rebuys} {...props} />;
}

/** One offer takes one answer: a second yes, sent before the page has heard of the first, would buy another rebuy. */
function OfferAnswers({ view: { id, rebuy }, size }: Props): ReactNode {
  const answer = useMutation({
    mutationFn: (isYes: boolean) => (isYes ? client.api.buyRebuy({ id }) : client.api.declineRebuy({ id })),
  });
  if (!rebuy) return null;
  const answering = (isYes: boolean): { disabled: boolean; onClick: (event: MouseEvent) => void } => ({
    disabled: answer.isPending || answer.isSuccess,
    onClick: ({ detail }) => {
      // The second tap on a betting button can land here.
      if (detail <= 1) toastFailure(answer.mutateAsync(isYes));
    },
  });
  return (
    <>
      <Button tone="primary" size={size} {...answering(true)}>
        Rebuy for {rebuy.cost > 0 ? chips(rebuy.cost) : 'free'}
      </Button>
      <Button size={size} {...answering(false)}>
        No, I’m out
      </Button>
    </>
  );
}
