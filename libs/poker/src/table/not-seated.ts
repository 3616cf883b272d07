import { refuse } from '@cardroom/contracts';

export const NOT_SEATED = /* @__PURE__ */ refuse('NOT_SEATED', 'That player has no seat at this table.');
