import type { RoomStatus } from '@cardroom/contracts/api';
import type { Connection } from './connection.js';
import { followPushedValue } from './pushed-value.js';
import type { Live } from './listeners.js';

const ALL_IS_WELL: RoomStatus = { maintenance: null, halted: false, recoveries: 0 };

export function followRoomStatus(connection: Connection): Live<RoomStatus> {
  return followPushedValue(connection, ALL_IS_WELL, (message) => {
    if (message.type !== 'room_status') return undefined;
    const { maintenance, halted, recoveries } = message;
    return { maintenance, halted, recoveries };
  });
}
