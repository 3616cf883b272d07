/** Says who hosts a tournament, for the routes that are `isOpenToHost`. The features layer provides it. */
export abstract class TournamentHosts {
  /** False too where there is no such tournament. */
  abstract isHost(playerId: string, tournamentId: string): Promise<boolean>;
}
