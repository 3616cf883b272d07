export const PRIVACY_ROUTES = {
  changeName: 'PATCH /me',
  exportMe: 'GET /me/export',
  myObstacles: 'GET /me/erasure',
  eraseMe: 'POST /me/erasure',
  renameAccount: 'PATCH /admin/accounts/:id',
  formerNames: 'GET /admin/accounts/:id/names',
  exportAccount: 'GET /admin/accounts/:id/export',
  obstaclesToErasure: 'GET /admin/accounts/:id/erasure',
  eraseAccount: 'DELETE /admin/accounts/:id',
} as const;
