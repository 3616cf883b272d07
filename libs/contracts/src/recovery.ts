import type { Loss, LossAcceptance } from './api/index.js';
import { call, json } from './call.js';
import type { Signed } from './finance.js';
import { Empty, Records } from './gen/cardroom/bus/v1/bus.js';

export const recoveryCalls = {
  /** UNAVAILABLE until the wallet has compared the ledger with the logs. */
  records: call('wallet.records', Empty, Records),
  loss: call('wallet.loss', Empty, json<Loss>()),
  accept: call('wallet.accept-loss', json<LossAcceptance & Pick<Signed, 'author'>>(), json<Loss>()),
};
