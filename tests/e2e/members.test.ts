import { Club } from './members/club.js';
import { kinds } from './members/kinds.js';
import { passwords } from './members/passwords.js';
import { resets } from './members/resets.js';

// These share one platform with two gateways. A part puts back any room setting that it changes.
const club = new Club();

describe('kinds of account', () => kinds(club));
describe('passwords and sessions', () => passwords(club));
describe('resets', () => resets(club));
