import { access } from './bad-clients/access.js';
import { fields } from './bad-clients/fields.js';
import { fuzzing } from './bad-clients/fuzzing.js';
import { overload } from './bad-clients/overload.js';
import { Target } from './bad-clients/target.js';
import { unrulySockets } from './bad-clients/unruly-sockets.js';

const room = new Target();

describe('unruly sockets', () => unrulySockets(room));
describe('access', () => access(room));
describe('fields', () => fields(room));
describe('overload', () => overload(room));
describe('fuzzing', () => fuzzing(room));
