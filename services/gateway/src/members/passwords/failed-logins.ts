import { nameKeyOf } from '@cardroom/contracts';
import { idFrom } from '../../base/ids.js';
import { networkOf } from '../../base/networks.js';

/** Failed sign-ins count by name and address together, so that a stranger's guesses cannot lock the owner out. */
export function failedLoginKey(name: string, address: string): string {
  return `${networkOf(address)}/${idFrom(nameKeyOf(name))}`;
}
