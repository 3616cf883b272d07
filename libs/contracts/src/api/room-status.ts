import { z } from 'zod';
import type { Route } from './route.js';
import { line, Timestamp } from './values.js';

export const Maintenance = z
  .object({ reason: z.string(), since: Timestamp })
  .meta({ id: 'Maintenance', description: 'What is under way finishes, and nothing new starts' });
export type Maintenance = z.infer<typeof Maintenance>;

export const RoomStatus = z.object({
  maintenance: Maintenance.nullable().describe('null unless the room is in maintenance'),
  halted: z
    .boolean()
    .describe('Records were lost, and nothing is played or paid until an admin accepts that'),
  recoveries: z
    .int()
    .describe('Counts restores and accepted losses. Each replaces the commitments made before it'),
});
export type RoomStatus = z.infer<typeof RoomStatus>;

export const RoomStatusUpdate = RoomStatus.extend({ type: z.literal('room_status') });
export type RoomStatusUpdate = z.infer<typeof RoomStatusUpdate>;

export const maintenanceRoutes = {
  beginMaintenance: {
    method: 'PUT',
    path: '/admin/maintenance',
    summary: 'Let hands finish, start nothing new, stop online clocks, and show players the reason',
    description:
      'Every socket gets a `room_status`. New tables, buy-ins, entries and bets are refused with `MAINTENANCE` until `endMaintenance`.',
    errors: [],
    access: 'admin',
    body: z.object({ reason: line(200).describe('Players are shown this') }),
    answer: RoomStatus,
  },
  endMaintenance: {
    method: 'DELETE',
    path: '/admin/maintenance',
    summary: 'End maintenance',
    description: 'Tables deal again, online clocks run again, and every socket gets a `room_status`.',
    errors: [],
    access: 'admin',
    answer: RoomStatus,
  },
} as const satisfies Record<string, Route>;
