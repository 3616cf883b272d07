import { z } from 'zod';
import { LOGO_BYTES_MAX, LOGO_PIXELS_MAX, RoomSettings } from './room-settings.js';
import type { Route } from './route.js';

export const roomRoutes = {
  roomSettings: {
    method: 'GET',
    path: '/admin/room',
    summary: "The room's settings",
    description:
      "Gives everything that `changeRoom` can set, and the logo's path. Players get their part of it from `room`.",
    errors: [],
    access: 'admin',
    answer: RoomSettings,
  },
  changeRoom: {
    method: 'PATCH',
    path: '/admin/room',
    summary: 'Change the settings that are sent, and no others',
    description:
      'Takes effect at once, and every socket gets a `room_update`. Leaving a game out of `games` disables it.',
    errors: [],
    access: 'admin',
    isSlow: true,
    body: RoomSettings.omit({ logo: true }).partial(),
    answer: RoomSettings,
  },
  setLogo: {
    method: 'PUT',
    path: '/admin/room/logo',
    summary: "Set the room's logo",
    description: "Replaces any earlier one. The answer's `logo` is the path at which it is served.",
    errors: [],
    access: 'admin',
    body: z.object({
      image: z
        .base64('Send the file in base64.')
        .describe(
          `A PNG, JPEG or WebP file of up to ${LOGO_BYTES_MAX} bytes and ${LOGO_PIXELS_MAX} pixels a side`,
        ),
    }),
    bodyBytesMax: 2 * LOGO_BYTES_MAX,
    unlogged: ['image'],
    answer: RoomSettings,
  },
  removeLogo: {
    method: 'DELETE',
    path: '/admin/room/logo',
    summary: "Remove the room's logo",
    description: 'Does nothing if the room has none.',
    errors: [],
    access: 'admin',
    answer: RoomSettings,
  },
} as const satisfies Record<string, Route>;
