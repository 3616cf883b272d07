import type { ArgumentsOf, CardroomClient, RoomSettings } from '@cardroom/client';
import type { Platform } from '../../support/index.js';

/** Gives a part's tests an admin, and after each puts the room's settings back as they were. */
export function restoringSettings(room: { platform: Platform; stranger(): CardroomClient }) {
  let before: RoomSettings;
  const desk = {
    admin: undefined as unknown as CardroomClient,
    set: (change: ArgumentsOf<'changeRoom'>) => desk.admin.api.changeRoom(change),
  };
  beforeEach(async () => {
    desk.admin = room.stranger();
    // A token for each test, since a frame ends the session that it was handed when its site is unlisted.
    await desk.admin.useToken(await room.platform.token('admin'));
    before = await desk.admin.api.roomSettings();
  });
  afterEach(async () => {
    await desk.admin.api.removeLogo();
    await desk.admin.api.endMaintenance();
    await desk.set(before);
  });
  return desk;
}
