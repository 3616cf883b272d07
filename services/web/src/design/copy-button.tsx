import { type ComponentProps, type ReactNode, type RefObject, useState } from 'react';
import { Button } from './button.js';
import { Notice } from './notice.js';

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** Copies what a field holds, and says whether that worked. */
export function CopyButton({
  field,
  ...button
}: { field: RefObject<TextField | null> } & ComponentProps<typeof Button>): ReactNode {
  const [isCopied, setCopied] = useState<boolean | null>(null);
  return (
    <>
      <Button {...button} onClick={() => void copy(field.current).then(setCopied)} />
      {isCopied !== null && (
        <Notice tone={isCopied ? 'gain' : 'info'}>
          {isCopied ? 'Copied.' : 'It is selected: copy it from there.'}
        </Notice>
      )}
    </>
  );
}

async function copy(field: TextField | null): Promise<boolean> {
  field?.select();
  try {
    await navigator.clipboard.writeText(field?.value ?? '');
    return true;
  } catch {
    // Deprecated, but a page on plain http has no other clipboard.
    return document.execCommand('copy');
  }
}
