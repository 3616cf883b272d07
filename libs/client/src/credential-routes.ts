export const CREDENTIAL_ROUTES = {
  setPassword: 'PUT /me/password',
  recoveryCodesLeft: 'GET /me/recovery-codes',
  renewRecoveryCodes: 'POST /me/recovery-codes',
  sessions: 'GET /me/sessions',
  endSession: 'DELETE /me/sessions/:id',
  endOtherSessions: 'DELETE /me/sessions',
  checkResetCode: 'POST /auth/reset/check',
  resetPassword: 'POST /auth/reset',
  issueResetLink: 'POST /admin/accounts/:id/reset',
  pendingResetLink: 'GET /admin/accounts/:id/reset',
  withdrawResetLink: 'DELETE /admin/accounts/:id/reset',
} as const;
