/** What `cardroom start` says of a room that is not open. It asks as an admin, since a closed room tells a stranger no reason. */
export async function statusNotice(data: string): Promise<string[]> {
  const { callRoom } = await import('../operator.js');
  // A failure here must not stop the room.
  const room = await callRoom(data, 'room').catch(() => undefined);
  if (room?.halted)
    return ['It is HALTED: the ledger or a log has lost data. Run "cardroom admin loss", or open /admin.'];
  if (!room?.maintenance) return [];
  return [`It is in maintenance. ${room.maintenance.reason}`, '"cardroom admin maintenance off" opens it.'];
}
