import type { Table } from '@cardroom/client';
import { type ReactNode, type Ref, useState } from 'react';
import { IconButton } from '../../design/button.js';
import { Notice } from '../../design/notice.js';
import { untilWords } from '../../moderation/staff-mute-button.js';
import { client } from '../../state/client.js';
import { useStore } from '../../state/store.js';
import { useAttempt } from '../../state/use-attempt.js';

const LINE_LENGTH_MAX = 280;

/** Where the player writes, or is told why they cannot. */
export function ChatForm({ table, box }: { table: Table; box: Ref<HTMLInputElement> }): ReactNode {
  const [draft, setDraft] = useState('');
  const { attempt, failure } = useAttempt();
  const mute = useStore(client.staffMute);
  if (mute) {
    return (
      <Notice tone="brass">
        Staff have muted you {untilWords(mute)}: <bdi>{mute.reason}</bdi>
      </Notice>
    );
  }
  return (
    <>
      {failure && <Notice tone="loss">{failure}</Notice>}
      <form
        className="chat-form"
        onSubmit={(event) => {
          event.preventDefault();
          if (draft.trim() === '') return;
          // What was typed while the line was on its way is kept.
          attempt(() => table.say(draft).then(() => setDraft((now) => now.replace(draft, ''))));
        }}
      >
        <input
          className="input"
          aria-label="Message"
          placeholder="Say something"
          autoComplete="off"
          ref={box}
          maxLength={LINE_LENGTH_MAX}
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
          onKeyDown={({ key, currentTarget }) => {
            if (key === 'Escape') currentTarget.blur();
          }}
        />
        <IconButton type="submit" tone="plain" icon="send" label="Send" />
      </form>
    </>
  );
}
