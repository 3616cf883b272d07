import type { SsoSettings } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { CopyButton } from '../../design/copy-button.js';
import { Checkbox, Field } from '../../design/field.js';
import { Form, textOf } from '../../design/form.js';
import { Badge, Notice } from '../../design/notice.js';
import { QueryStatus } from '../../design/page.js';
import { Panel } from '../../design/panel.js';
import { change } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { useRoom } from '../../state/room.js';
import { AskingButton } from '../asking-button.js';

const AS_TYPED = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false } as const;

export function SsoPage(): ReactNode {
  const settings = useQuery(routeQuery('ssoSettings', {}));
  if (!settings.data) return <QueryStatus query={settings} />;
  // The key empties the form once the provider is forgotten.
  return <SsoPanels key={String(settings.data.issuer === null)} settings={settings.data} />;
}

function SsoPanels({ settings }: { settings: SsoSettings }): ReactNode {
  const [typedUrl, setTypedUrl] = useState(settings.publicUrl ?? location.origin);
  const operatorsUrl = useRoom()?.publicUrl;
  const publicUrl = operatorsUrl ?? typedUrl;
  const redirectField = useRef<HTMLInputElement>(null);
  const redirectUri = URL.canParse('/sso', publicUrl) ? new URL('/sso', publicUrl).href : '';
  return (
    <>
      <h2 className="cluster">
        Single sign-on <Badge tone={settings.isOn ? 'gain' : 'plain'}>{settings.isOn ? 'On' : 'Off'}</Badge>
      </h2>
      <div className="panels">
        <Panel title="At the provider">
          <p className="soft">
            Members can sign in with an OpenID Connect provider. Register the room there as a web application
            that has a secret and uses the code flow, with the scopes openid and profile.
          </p>
          <Field
            ref={redirectField}
            label="Redirect URI"
            hint={`It is made from the room’s public address${operatorsUrl ? ', which is set on the server by CARDROOM_PUBLIC_URL' : ''}.`}
            readOnly
            value={redirectUri}
          />
          <CopyButton key={redirectUri} field={redirectField}>
            Copy the redirect URI
          </CopyButton>
          {settings.issuer !== null && <Reliance settings={settings} />}
        </Panel>
        <Panel title="In the room">
          <ProviderForm
            settings={settings}
            publicUrl={publicUrl}
            onPublicUrl={operatorsUrl ? undefined : setTypedUrl}
          />
        </Panel>
      </div>
    </>
  );
}

function Reliance({
  settings: { linkedMembers, membersWithoutPassword },
}: {
  settings: SsoSettings;
}): ReactNode {
  return (
    <>
      <Notice tone={membersWithoutPassword > 0 ? 'brass' : 'plain'}>
        Linked members: {linkedMembers}.
        {membersWithoutPassword > 0 &&
          ` With no password: ${membersWithoutPassword}. If you turn this off or change the issuer, those need a reset link to sign in.`}
      </Notice>
      <div className="cluster">
        <AskingButton
          verb="Forget"
          subject="the provider"
          done="The provider is forgotten."
          isDanger
          act={() => client.api.removeSso()}
        >
          Its settings and secret are deleted. Members’ links work again if you set the same issuer.
        </AskingButton>
      </div>
    </>
  );
}

interface FormProps {
  settings: SsoSettings;
  publicUrl: string;
  /** Absent when the operator has set CARDROOM_PUBLIC_URL, which the page cannot change. */
  onPublicUrl?: (address: string) => void;
}

function ProviderForm({ settings, publicUrl, onPublicUrl }: FormProps): ReactNode {
  const [clientSecret, setClientSecret] = useState('');
  const isNew = settings.issuer === null;
  const save = async (data: FormData): Promise<void> => {
    const isOn = data.has('isOn');
    const saving = client.api.setSso({
      isOn,
      issuer: textOf(data, 'issuer'),
      clientId: textOf(data, 'clientId'),
      clientSecret: clientSecret || undefined,
      label: textOf(data, 'label'),
      publicUrl,
      admitsAll: data.has('admitsAll'),
    });
    await change(
      saving,
      isOn ? 'The provider is checked, and single sign-on is on.' : 'Single sign-on is off.',
    );
    setClientSecret('');
  };
  return (
    <Form action="Save" onSubmit={save}>
      {onPublicUrl && (
        <Field
          label="The room’s public address"
          name="publicUrl"
          hint="Where members open the room. Single sign-on works only there."
          required
          inputMode="url"
          value={publicUrl}
          onChange={onPublicUrl}
          {...AS_TYPED}
        />
      )}
      <Field
        label="Issuer"
        name="issuer"
        hint="The provider’s address, such as https://id.example.org."
        required
        inputMode="url"
        defaultValue={settings.issuer ?? ''}
        {...AS_TYPED}
      />
      <Field
        label="Client id"
        name="clientId"
        required
        defaultValue={settings.clientId ?? ''}
        {...AS_TYPED}
      />
      <Field
        label="Client secret"
        name="clientSecret"
        type="password"
        hint={isNew ? 'It is never shown again.' : 'Leave it empty to keep the one that is stored.'}
        required={isNew}
        autoComplete="new-password"
        value={clientSecret}
        onChange={setClientSecret}
      />
      <Field
        label="The button’s label"
        name="label"
        required
        maxLength={60}
        defaultValue={settings.label ?? 'Use single sign-on'}
      />
      <Checkbox
        label="Let in all of the provider’s users"
        name="admitsAll"
        hint="They then need no invitation, even in a closed room. Leave it off for a provider that anyone can join."
        defaultChecked={settings.admitsAll}
      />
      <Checkbox label="Offer single sign-on" name="isOn" defaultChecked={isNew || settings.isOn} />
    </Form>
  );
}
