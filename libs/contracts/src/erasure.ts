import { z } from 'zod';
import { Id, line } from './api/index.js';
import { call, checked, json } from './call.js';
import { Empty } from './gen/cardroom/bus/v1/bus.js';

const OfPlayer = z.object({ playerId: Id });

/** The erased account's label, and digests of its names. */
const Erased = z.object({
  label: line(100),
  marks: z.array(z.object({ digest: z.string(), length: z.int().min(1) })).readonly(),
});
type Erased = z.infer<typeof Erased>;

const Closing = Erased.extend({
  playerId: Id,
  /** The ledger position of the player's last transfer when their chips outside the wallet were counted. */
  lastPosition: z.int(),
  /** The ids of the tables and private tournaments that the player hosted. */
  hostedIds: z.array(Id).readonly(),
});
export type Closing = z.infer<typeof Closing>;

/** The wallet's part in erasing an account. */
export const erasureCalls = {
  /** Closes an empty wallet for good, and takes the names out of what finance sees. */
  close: call('wallet.close', checked(Closing), Empty),
  isClosed: call('wallet.is-closed', checked(OfPlayer), json<boolean>()),
  /** The ids of the tables that the player has bought in at. */
  tablesOf: call('wallet.tables-of', checked(OfPlayer), json<string[]>()),
};

/** Those of the ids that are an erased account's, or of a table or tournament that one hosted. Any gateway answers. */
export const erasedAmong = call(
  'gateway.erased',
  checked(z.array(z.string())),
  json<Record<'accounts' | 'tables', [id: string, erased: Erased][]>>(),
);
