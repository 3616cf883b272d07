import type { RoomStatus } from '@cardroom/contracts/api';
import type { Connection } from './connection.js';
import { type Live, LiveValue } from './listeners.js';

const ALL_IS_WELL: RoomStatus = { maintenance: null, halted: false, recoveries: 0 };

/** The room sends its status before it acknowledges a sign-in, unless all is well. */
export function followRoomStatus(connection: Connection): Live<RoomStatus> {
  const status = new LiveValue(ALL_IS_WELL);
  let wasSent = false;
  connection.pushes.add((message) => {
    if (message.type !== 'room_status') return;
    const { maintenance, halted, recoveries } = message;
    status.set({ maintenance, halted, recoveries });
    wasSent = true;
  });
  connection.status.subscribe((state) => {
    if (state === 'open' && !wasSent) status.set(ALL_IS_WELL);
    wasSent = false;
  });
  return status;
}
