export const STAFF_ROUTES = {
  secondFactor: 'GET /me/second-factor',
  beginSecondFactor: 'POST /me/second-factor',
  confirmSecondFactor: 'POST /me/second-factor/confirm',
  endSecondFactor: 'POST /me/second-factor/off',
  clearSecondFactor: 'DELETE /admin/accounts/:id/second-factor',
  issueFirstLink: 'POST /admin/first-link',
  checkFirstLink: 'POST /auth/first-admin/check',
  registerFirstAdmin: 'POST /auth/first-admin',
  becomeFirstAdmin: 'POST /me/first-admin',
} as const;
