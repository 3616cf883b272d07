export const INTEGRITY_ROUTES = {
  reportPlayer: 'POST /reports',
  reportAtTable: 'POST /tables/:id/reports',
  playerReports: 'GET /admin/reports',
  closeReport: 'POST /admin/reports/:id/close',
  reopenReport: 'POST /admin/reports/:id/reopen',
  leads: 'GET /admin/leads',
} as const;
