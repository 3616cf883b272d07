import { type ReactNode, useRef } from 'react';
import { Button } from '../../design/button.js';
import { Notice } from '../../design/notice.js';
import { client } from '../../state/client.js';
import { useAttempt } from '../../state/use-attempt.js';
import { AskingButton } from '../asking-button.js';
import { change } from '../changes.js';
import { logoIn } from './logo-file.js';

export function LogoSection({ logo }: { logo: string | null }): ReactNode {
  const { attempt, busy, failure } = useAttempt();
  const chooser = useRef<HTMLInputElement>(null);
  const upload = async (file: File): Promise<void> =>
    change(client.api.setLogo({ image: await logoIn(file) }), 'The logo is changed.');
  return (
    <section className="stack tight">
      <h2>Logo</h2>
      <p className="soft">For the header, the sign-in page, the browser’s tab and the wall clock.</p>
      <div className="cluster">
        {logo && <img className="room-logo" src={logo} alt="The room’s logo" />}
        <Button size="small" disabled={busy} onClick={() => chooser.current?.click()}>
          Choose a picture
        </Button>
        {logo && (
          <AskingButton
            verb="Remove"
            subject="the logo"
            done="The logo is removed."
            act={() => client.api.removeLogo()}
          >
            The room shows the usual chip again.
          </AskingButton>
        )}
      </div>
      <input
        ref={chooser}
        type="file"
        accept="image/*"
        aria-label="Logo"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) attempt(() => upload(file));
          // So that the same file can be chosen again.
          target.value = '';
        }}
      />
      {failure && <Notice tone="loss">{failure}</Notice>}
    </section>
  );
}
