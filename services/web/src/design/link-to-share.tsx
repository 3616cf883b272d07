import { type ReactNode, useRef } from 'react';
import { CopyButton } from './copy-button.js';
import { Field } from './field.js';
import { Notice } from './notice.js';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A link into the room, to be copied and sent to someone. */
export function LinkToShare({ label, hint, link }: { label: string; hint: string; link: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      <Field
        ref={field}
        label={label}
        hint={hint}
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      {LOOPBACK.test(location.hostname) && (
        <Notice tone="info">
          This address works only on this computer. For a link that others can use, open the room at its
          network address.
        </Notice>
      )}
      <CopyButton key={link} field={field} tone="primary" size="large">
        Copy the link
      </CopyButton>
    </>
  );
}
