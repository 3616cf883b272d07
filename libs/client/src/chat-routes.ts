export const CHAT_ROUTES = {
  readChat: 'GET /admin/chat',
  removeChatLine: 'PUT /admin/chat/:lineId/removal',
  restoreChatLine: 'DELETE /admin/chat/:lineId/removal',
  staffMutes: 'GET /admin/mutes',
  imposeStaffMute: 'PUT /admin/accounts/:id/mute',
  liftStaffMute: 'DELETE /admin/accounts/:id/mute',
} as const;
