import { type ReactNode, useRef } from 'react';
import { Button } from '../design/button.js';
import { CopyButton } from '../design/copy-button.js';
import { download } from '../state/download.js';
import { roomAddress } from '../state/room.js';
import './recovery-code-sheet.css';

/** New recovery codes, at the one time that they can be seen. */
export function RecoveryCodeSheet({ name, codes }: { name: string; codes: readonly string[] }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const text = codes.join('\n');
  const file = `Recovery codes for ${name}\nEach works once, at ${roomAddress()}/reset\n\n${text}\n`;
  return (
    <>
      <p className="soft">
        If you forget your password, each of these codes lets you set a new one, once. Keep them somewhere
        safe: they are not shown again.
      </p>
      <textarea
        ref={field}
        className="input recovery-codes"
        aria-label="Your recovery codes"
        readOnly
        rows={codes.length}
        value={text}
      />
      <div className="cluster">
        <Button onClick={() => download('recovery-codes.txt', file)}>Download the codes</Button>
        <CopyButton field={field}>Copy the codes</CopyButton>
      </div>
    </>
  );
}
