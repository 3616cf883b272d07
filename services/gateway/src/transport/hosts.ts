/** Says who hosts what, for the routes that are `isOpenToHost`. The features' floor provides it. */
export abstract class Hosts {
  /** False too where there is no such tournament. */
  abstract isHost(playerId: string, tournamentId: string): Promise<boolean>;
}
