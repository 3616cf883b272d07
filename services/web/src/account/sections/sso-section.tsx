import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../design/confirm.js';
import { Notice } from '../../design/notice.js';
import { Panel } from '../../design/panel.js';
import { change } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { when } from '../../state/when.js';
import { ProviderButton } from '../single-sign-on/provider-button.js';

/** Shown only while the room has single sign-on. */
export function SsoSection(): ReactNode {
  const { data } = useQuery(routeQuery('ssoLink', {}));
  if (!data?.offer) return null;
  const { offer, linkedAt } = data;
  return (
    <Panel title="Single sign-on">
      <p className="soft">
        With a linked account, “<bdi>{offer.label}</bdi>” signs you in here.
      </p>
      {linkedAt === null ? (
        <ProviderButton offer={offer} isLinking />
      ) : (
        <>
          <Notice tone="gain">It has been linked since {when(linkedAt)}.</Notice>
          <ConfirmButton
            label="Unlink"
            title="Unlink single sign-on"
            action="Yes, unlink"
            onSubmit={() => change(client.api.unlinkSso(), 'Your account is no longer linked.')}
          >
            <p>That button will no longer sign you in, and you are signed out everywhere but here.</p>
          </ConfirmButton>
        </>
      )}
    </Panel>
  );
}
