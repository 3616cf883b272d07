export const SHEET_ROUTES = {
  checkImport: 'POST /admin/imports/check',
  importMembers: 'POST /admin/imports',
  imports: 'GET /admin/imports',
  importLinks: 'POST /admin/imports/:id/links',
  undoImport: 'POST /admin/imports/:id/undo',
  checkDeposits: 'POST /finance/deposit-sheets/check',
  postDeposits: 'POST /finance/deposit-sheets',
  depositSheets: 'GET /finance/deposit-sheets',
  reverseDeposits: 'POST /finance/deposit-sheets/:id/reversal',
} as const;
