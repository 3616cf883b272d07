const names = (text: string) => text.trim().split(/\s+/);

/** Who may call each route. It is kept by hand, apart from the contract, so that a slip there is caught. */
export const ROUTE_CLASSES = {
  anyone: names(
    'room register guest login refresh logout botLogin visit wallClock wallClockPlayers sharedHand checkResetCode resetPassword checkFirstLink registerFirstAdmin ssoOffer beginSso verifySso ssoLogin',
  ),
  /** The same for every player. */
  open: names(`
    proposeStructure
    seasons season seasonEvents seasonStandings seasonResults exportSeason
    lobby rouletteQuote rouletteTables spinProof hedgeEmRules casinoGames tournaments tournament tournamentClock standings prizes
    tournamentPlayers tournamentPlayer tournamentTables tournamentTable balance previewDeal`),
  /** About the caller alone, whatever ids are sent. */
  own: names(`
    me mutes mute unmute wallet statement topUp protection changeLimits results openTable hands exportHands myTable
    myRounds casinoTables casinoCommitment openCasinoTable casinoMove
    rouletteTable hedgeEmGames commitHedgeEm dealHedgeEm registerForTournament unregisterFromTournament myTournaments
    activity roundTransfers timeline buyRebuy declineRebuy buyAddOn
    leaveWaitingList myWaits quickSeat takeBreak mayPlay recoveryCodesLeft sessions endSession endOtherSessions
    notes writeNote deleteNote handLinks withdrawHandLink
    myWaysIn changeName exportMe myObstacles secondFactor confirmSecondFactor endSecondFactor ssoLink unlinkSso`),
  /** About the caller alone too, and only with their password or a code. */
  ownPassword: names('setPassword eraseMe renewRecoveryCodes beginSecondFactor becomeFirstAdmin linkSso'),
  /** Only with the table's invitation. */
  invited: names('table buyInTerms tally waitingList joinWaitingList reportAtTable'),
  host: names('changeTable addBot callBombPot cancelBombPot renewTableInvite'),
  hostOrFloor: names('pauseTable resumeTable closeTable removePlayer barredPlayers unbarPlayer'),
  /** Only for those who were dealt into the hand. */
  dealtIn: names('hand exportHand handProof reportPlayer shareHand'),
  /** Only for the game's one player. */
  gambler: names(
    'hedgeEmGame betHedgeEm cancelHedgeEmBet advanceHedgeEm hedgeEmProof casinoTable casinoProof myRound',
  ),
  /** The rules let in only a player who is left and, but for a yes, whoever directs. */
  dealParty: names('openDealTalks proposeDeal acceptDeal endDealTalks'),
  bot: names('botSeats dropBotSeat'),
  site: names('siteSession'),
  floor: names(`
    findAccounts formerNames inspectAccount findTables inspectTable playerReports closeReport reopenReport readChat removeChatLine
    restoreChatLine staffMutes imposeStaffMute liftStaffMute
    accountHands tableHands findHands reviewHand closedTables tableRecord inspectTally`),
  /** A player may open only a private one, and a bot only a sit-and-go. */
  byKind: names('createTournament'),
  director: names(`
    changeTournament startTournament cancelTournament pauseClock resumeClock setClock auditTrail enterPlayer
    enterPlayers changeEntrant withdrawEntrant bustPlayer bustPlayers undoBust reEnterPlayer autoSeat seatPlayer
    swapSeats drawSeats addTournamentTable addTablesFromBlueprint saveBlueprint changeTournamentTable
    removeTournamentTable breakTable setButton advanceButton suggestMoves acceptSuggestion cancelSuggestion
    setHandForHand completeHand blueprints createBlueprint blueprint changeBlueprint deleteBlueprint
    undoReEntry claimKnockout undoKnockout rebuyPlayer undoRebuy addOnPlayer undoAddOn
    clockLink makeClockLink withdrawClockLink findMembers matchMembers renewTournamentInvite
    templates createTemplate saveTemplate template changeTemplate deleteTemplate openTemplate
    schedules createSchedule previewSchedule schedule changeSchedule deleteSchedule pauseSchedule resumeSchedule
    scheduleDates skipDate undoSkip createSeason previewPoints changeSeason deleteSeason`),
  finance: names(`
    ledgerSpan accountsNamed
    trialBalance accountBalance accountStatement journal postings movements transferTotals owed rake houseResults
    accountRounds openHolds unpaidPayments exportReport findPlayer transfer deposit withdraw reverse reconciliation
    reconciliationProgress lastReconciliation reconciliations checkDeposits postDeposits depositSheets reverseDeposits`),
  admin: names(`
    openRouletteTable changeRouletteTable closeRouletteTable banAccount unbanAccount
    grantRole revokeRole inspectHand inspectLog gameSwitches disableGame enableGame
    parkedCommits retryParked dismissParked rebuild rebuildProgress adminActs leads voidHand beginMaintenance
    endMaintenance loss acceptLoss overview requestBackup
    createKey keys changeKey revokeKey waysIn linkExternalId unlinkExternalId
    webhooks createWebhook changeWebhook deleteWebhook renewWebhookSecret testWebhook webhookDeliveries retryDelivery retryDeliveries
    renameAccount exportAccount obstaclesToErasure eraseAccount
    roomSettings changeRoom setLogo removeLogo invite invitations withdrawInvitation
    ssoSettings setSso removeSso
    checkImport importMembers imports importLinks undoImport issueResetLink pendingResetLink withdrawResetLink clearSecondFactor issueFirstLink`),
};

/** All that a visitor, who came in by a private table's or tournament's link, is let ask besides what anyone may. */
export const VISITORS_MAY = names(`
  me setPassword mutes mute unmute wallet statement topUp protection changeLimits takeBreak mayPlay results
  changeName exportMe myObstacles eraseMe activity timeline
  notes writeNote deleteNote shareHand handLinks withdrawHandLink
  lobby table buyInTerms tally waitingList joinWaitingList leaveWaitingList myWaits myTournaments
  myTable hands exportHands hand exportHand handProof reportPlayer reportAtTable
  tournament tournamentClock standings prizes tournamentPlayers tournamentPlayer tournamentTables tournamentTable
  registerForTournament unregisterFromTournament buyRebuy declineRebuy buyAddOn
  previewDeal openDealTalks proposeDeal acceptDeal endDealTalks watch_tournament unwatch_tournament
  ping watch_table request_table_state unwatch_table join_table leave_table rebuy sit_out sit_in time_bank action
  table_seed show_cards chat table_preferences choose_game`);

/** Each message's answer to someone of any role who names another's private table or wager, in the order sent. */
export const OUTSIDERS_ANSWERS = {
  auth: 'INVALID_TOKEN',
  ping: 'ack',
  watch_lobby: 'ack',
  unwatch_lobby: 'ack',
  watch_tournament: 'ack',
  unwatch_tournament: 'ack',
  watch_table: 'INVITATION_REQUIRED',
  request_table_state: 'INVITATION_REQUIRED',
  join_table: 'INVITATION_REQUIRED',
  chat: 'NOT_WATCHING',
  unwatch_table: 'ack',
  leave_table: 'NOT_SEATED',
  rebuy: 'NOT_SEATED',
  sit_out: 'NOT_SEATED',
  sit_in: 'NOT_SEATED',
  time_bank: 'NOT_SEATED',
  action: 'NOT_SEATED',
  table_seed: 'NOT_SEATED',
  show_cards: 'NOT_SEATED',
  table_preferences: 'NOT_SEATED',
  choose_game: 'NOT_SEATED',
  watch_casino: 'GAME_NOT_FOUND',
  unwatch_casino: 'ack',
  watch_roulette: 'ack',
  join_roulette: 'ack',
  roulette_rebet: 'NOTHING_TO_REBET',
  roulette_bet: 'ack',
  roulette_undo: 'BET_NOT_FOUND',
  roulette_clear: 'ack',
  roulette_sit_out: 'ack',
  leave_roulette: 'ack',
  unwatch_roulette: 'ack',
};
