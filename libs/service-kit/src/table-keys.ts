/** Where the table service projects tables in Redis, and gateways read the lobby. The number changes with the shape of what is stored. */
export const tableKeys = {
  /**
   * A hash of the position in each shard. A value that is not a number means that the shard's part of the lobby is
   * incomplete.
   */
  positions: 'tables:4:positions',
  /** A hash of each open table's `LobbyTable`. */
  lobby: 'tables:4:lobby',
  /** A stream of the lobby's latest changes, each a table's id and its new entry. */
  lobbyChanges: 'tables:4:lobby-changes',
  /** A sorted set of the tables that will close by themselves, by when. */
  closing: 'tables:4:closing',
};
