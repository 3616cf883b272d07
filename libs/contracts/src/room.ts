import { refuse } from './decider.js';

/** The host adds the admin's reason to the message. */
export const IN_MAINTENANCE = /* @__PURE__ */ refuse('MAINTENANCE', 'The room is closed for maintenance.');

export const ROOM_HALTED = /* @__PURE__ */ refuse(
  'ROOM_HALTED',
  'Play has stopped because some of the records were lost. It goes on once an admin has looked into it.',
);
