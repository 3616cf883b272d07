import type { SsoOffer } from '@cardroom/client';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../../design/button.js';
import { Failure } from '../../design/notice.js';
import { useIsSlow } from '../../state/use-is-slow.js';
import { useLinkedInvitation } from '../invitation-field.js';
import { goToProvider } from './attempts.js';
import './provider-button.css';

/** Sends the browser to the provider, to sign in or to link, and then back to this page. */
export function ProviderButton({
  offer,
  isLinking = false,
}: {
  offer: SsoOffer;
  isLinking?: boolean;
}): ReactNode {
  const invitation = useLinkedInvitation();
  const going = useMutation({
    mutationFn: () => goToProvider({ from: location.href, isLinking, invitation }),
  });
  const isSlow = useIsSlow(going.isPending);
  const words = isLinking ? 'Link your account' : offer.label;
  // The ticket is in this origin's storage and the answer comes to the public one. Providers also refuse to be framed.
  if (location.origin !== offer.publicUrl || window.top !== window) {
    const href = `${offer.publicUrl}${location.pathname}${location.search}${location.hash}`;
    return (
      <p className="soft">
        “<bdi>{words}</bdi>” is at{' '}
        <a href={href} target={window.top === window ? undefined : '_blank'}>
          {new URL(offer.publicUrl).host}
        </a>
        .
      </p>
    );
  }
  return (
    <div className="provider-button stack">
      <Button
        size="large"
        aria-disabled={going.isPending || undefined}
        data-sending={isSlow || undefined}
        onClick={() => going.isPending || going.mutate()}
      >
        <bdi>{words}</bdi>
      </Button>
      <Failure error={going.error} />
    </div>
  );
}
