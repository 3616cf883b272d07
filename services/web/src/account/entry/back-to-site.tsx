import type { ReactNode } from 'react';
import { Button } from '../../design/button.js';
import { Notice } from '../../design/notice.js';
import { EntryFrame } from './entry-frame.js';

interface Props {
  name: string;
  /** The room does not know which of these signed the player in. */
  origins: readonly string[];
  onStay: () => void;
}

/** For a player whose session came from a site. They may have no password, so a password form would be a dead end. */
export function BackToSite({ name, origins, onStay }: Props): ReactNode {
  return (
    <EntryFrame heading="You’ve been signed out.">
      <Notice tone="info">
        Your session as <bdi>{name}</bdi> has ended. To play again, go back to the site that signed you in.
      </Notice>
      {origins.map((origin) => (
        <a key={origin} href={origin} target="_top">
          {new URL(origin).host}
        </a>
      ))}
      <Button onClick={onStay}>Sign in here instead</Button>
    </EntryFrame>
  );
}
