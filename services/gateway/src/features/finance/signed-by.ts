import type { Signed } from '@cardroom/contracts/wallet';
import { idFrom } from '../../base/ids.js';
import type { Asked } from '../../transport/http/route.js';

/** The author is whoever holds the token, never a field of the request. */
export function signedBy({ bearer, commandId }: Pick<Asked<'deposit'>, 'bearer' | 'commandId'>): Signed {
  const { id, name } = bearer.player;
  return { id: `finance:${idFrom(commandId)}`, author: { id, name } };
}
