export const ROOM_ROUTES = {
  roomSettings: 'GET /admin/room',
  changeRoom: 'PATCH /admin/room',
  setLogo: 'PUT /admin/room/logo',
  removeLogo: 'DELETE /admin/room/logo',
  invite: 'POST /admin/invitations',
  invitations: 'GET /admin/invitations',
  withdrawInvitation: 'DELETE /admin/invitations/:id',
  visit: 'POST /auth/visit',
  clockLink: 'GET /tournaments/:id/clock-link',
  makeClockLink: 'PUT /tournaments/:id/clock-link',
  withdrawClockLink: 'DELETE /tournaments/:id/clock-link',
  wallClock: 'POST /wall-clock',
} as const;
