import type { HandFacts, HandOutline, HandSummary } from '@cardroom/contracts/api';
import { exportNumberOf, type HandRecord, type RecordedPlayer } from '@cardroom/hand-history';
import { recordOf } from '@cardroom/poker';
import { type StoredHand, voidingOf } from './hand-store.js';

function netOf({ startingStack, endingStack }: RecordedPlayer): number {
  return endingStack - startingStack;
}

function factsOf(hand: StoredHand, record: HandRecord): HandFacts {
  return {
    tableId: record.tableId,
    tableName: record.tableName,
    tournamentId: record.tournament?.id ?? null,
    handNumber: record.handNumber,
    exportNumber: exportNumberOf(record),
    gameType: record.gameType,
    stakes: record.stakes,
    endedAt: hand.endedAtMs,
    board: [...record.board],
    ...(record.boards && { boards: record.boards.map((board) => [...board]) }),
    pot: record.totalPot,
    voided: voidingOf(hand),
  };
}

/** One player's part in a hand, with those of their cards that the viewer saw. With no viewer, it is a watcher's. */
export function summaryOf(hand: StoredHand, playerId: string, viewerId: string | undefined): HandSummary {
  const record = recordOf(hand.tableId, hand.events, viewerId);
  const own = record.players.filter(({ id }) => id === playerId);
  return {
    ...factsOf(hand, record),
    cards: own.flatMap(({ cards }) => cards.filter((card) => card !== null)),
    net: own.reduce((net, player) => net + netOf(player), 0),
  };
}

export function outlineOf(hand: StoredHand): HandOutline {
  const record = recordOf(hand.tableId, hand.events, undefined);
  return {
    ...factsOf(hand, record),
    rake: record.rakeThisHand,
    players: record.players.map((player) => ({ id: player.id, name: player.name, net: netOf(player) })),
  };
}
