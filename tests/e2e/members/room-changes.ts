import type { ArgumentsOf, CardroomClient, RoomSettings } from '@cardroom/client';
import type { Platform } from '../../support/index.js';

/** Gives a part's tests an admin, and after each puts the room's settings back as they were. */
export function restoringSettings(room: { platform: Platform; stranger(): CardroomClient }) {
  let token: string;
  let before: RoomSettings;
  const desk = {
    admin: undefined as unknown as CardroomClient,
    set: (change: ArgumentsOf<'changeRoom'>) => desk.admin.api.changeRoom(change),
  };
  beforeEach(async () => {
    token ??= await room.platform.token('admin');
    desk.admin = room.stranger();
    await desk.admin.useToken(token);
    before = await desk.admin.api.roomSettings();
  });
  afterEach(async () => {
    await desk.admin.api.removeLogo();
    await desk.admin.api.endMaintenance();
    await desk.set(before);
  });
  return desk;
}
