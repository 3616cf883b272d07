import type { Routes } from '@cardroom/client';

type LoggedRoute = {
  [Name in keyof Routes]: Routes[Name] extends { access: 'admin' | 'floor' } | { loggedFor: string }
    ? Name
    : never;
}[keyof Routes];

/** Others call these too, so the gateway logs only some uses of them. */
type PartlyLoggedRoute = 'register' | 'becomeFirstAdmin';

/** A route that goes in the admin log does not compile until it has its words here. */
const WORDS: Record<LoggedRoute | PartlyLoggedRoute, string> = {
  register: 'Open account',
  becomeFirstAdmin: 'Become first admin',
  findAccounts: 'Find accounts',
  inspectAccount: 'Look at account',
  banAccount: 'Ban account',
  unbanAccount: 'Lift ban',
  grantRole: 'Grant role',
  revokeRole: 'Revoke role',
  issueResetLink: 'Make reset link',
  pendingResetLink: 'Look for unused reset link',
  withdrawResetLink: 'Withdraw reset link',
  clearSecondFactor: 'Turn off second factor',
  issueFirstLink: 'Make first admin’s link',
  renameAccount: 'Rename account',
  formerNames: 'Look at former names',
  exportAccount: 'Export account’s data',
  obstaclesToErasure: 'Check whether account can be erased',
  eraseAccount: 'Erase account',

  invite: 'Make invitation',
  invitations: 'List invitations',
  withdrawInvitation: 'Withdraw invitation',
  checkImport: 'Check sheet of members',
  importMembers: 'Import members',
  imports: 'List imports',
  importLinks: 'Get links of imported members',
  undoImport: 'Undo import',

  findTables: 'Find tables',
  inspectTable: 'Look at table',
  closedTables: 'Find closed tables',
  tableRecord: 'Look at table’s record',
  inspectTally: 'Look at tally',
  tableHands: 'List table’s hands',
  accountHands: 'List player’s hands',
  findHands: 'Find hand',
  reviewHand: 'Look at hand, as a watcher',
  inspectHand: 'Look at hand, with its hole cards',
  changeTable: 'Change table’s settings',
  pauseTable: 'Pause table',
  resumeTable: 'Resume table',
  closeTable: 'Close table',
  removePlayer: 'Remove player from table',
  barredPlayers: 'List barred players',
  unbarPlayer: 'Let barred player back',
  addBot: 'Add bot',
  voidHand: 'Void hand',
  openRouletteTable: 'Open roulette table',
  changeRouletteTable: 'Change roulette table',
  closeRouletteTable: 'Close roulette table',
  createBlueprint: 'Create blueprint',
  changeBlueprint: 'Change blueprint',
  deleteBlueprint: 'Delete blueprint',
  createTemplate: 'Create template',
  saveTemplate: 'Save tournament as template',
  changeTemplate: 'Change template',
  deleteTemplate: 'Delete template',
  createSchedule: 'Create schedule',
  changeSchedule: 'Change schedule',
  deleteSchedule: 'Delete schedule',
  pauseSchedule: 'Pause schedule',
  resumeSchedule: 'Resume schedule',
  skipDate: 'Skip schedule’s date',
  undoSkip: 'Put schedule’s date back',
  createSeason: 'Create season',
  changeSeason: 'Change season',
  deleteSeason: 'Delete season',
  makeClockLink: 'Make wall clock’s link',
  withdrawClockLink: 'Withdraw wall clock’s link',

  readChat: 'Read chat',
  removeChatLine: 'Remove line of chat',
  restoreChatLine: 'Put line of chat back',
  staffMutes: 'List muted players',
  imposeStaffMute: 'Mute player for everyone',
  liftStaffMute: 'Lift mute',
  playerReports: 'Read reports',
  closeReport: 'Close report',
  reopenReport: 'Reopen report',
  leads: 'Read leads on collusion',

  roomSettings: 'Look at room’s settings',
  changeRoom: 'Change room’s settings',
  setLogo: 'Set logo',
  removeLogo: 'Remove logo',
  gameSwitches: 'List games',
  disableGame: 'Disable game',
  enableGame: 'Enable game',
  beginMaintenance: 'Begin maintenance',
  endMaintenance: 'End maintenance',
  overview: 'Look at overview',
  loss: 'Look at loss of data',
  acceptLoss: 'Accept loss of data',
  inspectLog: 'Read events',
  parkedCommits: 'List parked commits',
  retryParked: 'Retry parked commit',
  dismissParked: 'Dismiss parked commit',
  rebuild: 'Rebuild projections',
  rebuildProgress: 'Look at rebuild’s progress',
  adminActs: 'Read admin log',
};

/** The log outlives a route, and then shows its name. */
export function actWords(action: string): string {
  return Object.hasOwn(WORDS, action) ? WORDS[action as LoggedRoute] : action;
}
