import type { Player } from '@cardroom/client';
import { type ReactNode, useCallback } from 'react';
import { client } from '../../state/client.js';
import { useAnswer } from '../../state/use-answer.js';
import { when } from '../../state/when.js';

const SHOWN_MAX = 10;

export function FormerNames({ player: { id, name } }: { player: Player }): ReactNode {
  const load = useCallback(() => client.api.formerNames({ id, limit: SHOWN_MAX }), [id]);
  const { value } = useAnswer(load, name);
  return value?.items.map((former, at) => (
    <span key={at} className="soft">
      Was <bdi>{former.name}</bdi> until {when(former.until)}
      {former.isByStaff && ', renamed by an admin'}
      {at === SHOWN_MAX - 1 && value.nextCursor !== null && ', and had other names before'}
    </span>
  ));
}
