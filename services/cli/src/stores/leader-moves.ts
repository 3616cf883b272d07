/** One stream of a log, as a NATS cluster has it now. */
export interface LedShard {
  readonly stream: string;
  /** The table log takes most of the writes, so its shards are also evened out among themselves. */
  readonly isTable: boolean;
  readonly leader: string;
  /** The servers whose copies are current, and which could therefore lead. */
  readonly followers: readonly string[];
}

export interface Move {
  readonly stream: string;
  readonly to: string;
}

/**
 * An edge of the flow graph, with room for one shard. Once it is used it is reversed, so that a later shard can
 * undo that choice.
 */
interface Edge {
  from: string;
  to: string;
  cost: number;
  isUsed: boolean;
  readonly move?: Move | undefined;
}

const END = 'end';

/**
 * The fewest changes of leader that make the table's shards as even over the servers as they can be, and then all the
 * shards. It is a minimum-cost flow from each shard to a server, because in a cluster of five, or one with a lagging
 * copy, a shard can go only to some servers, and making room for it may take a chain of moves.
 */
export function movesToSpread(shards: readonly LedShard[]): Move[] {
  const edges = edgesOf(shards);
  for (const { stream } of shards) {
    for (const edge of cheapestPath(edges, `shard ${stream}`))
      Object.assign(edge, { from: edge.to, to: edge.from, cost: -edge.cost, isUsed: !edge.isUsed });
  }
  return edges.flatMap(({ move, isUsed }) => (move && isUsed ? [move] : []));
}

/**
 * Builds the flow graph. A move costs 1. One more shard on a server costs more than all moves together, and one
 * more table shard more than all of that.
 */
function edgesOf(shards: readonly LedShard[]): Edge[] {
  const crowdingCost = shards.length + 1;
  const tableCrowdingCost = crowdingCost ** 3;
  const edges: Edge[] = [];
  const add = (from: string, to: string, cost: number, move?: Move): number =>
    edges.push({ from, to, cost, isUsed: false, move });
  for (const { stream, isTable, leader, followers } of shards) {
    const entrance = isTable ? 'tables' : 'server';
    add(`shard ${stream}`, `${entrance} ${leader}`, 0);
    for (const to of followers) add(`shard ${stream}`, `${entrance} ${to}`, 1, { stream, to });
  }
  for (const server of new Set(shards.flatMap(({ leader, followers }) => [leader, ...followers]))) {
    for (let count = 1; count <= shards.length; count++) {
      add(`tables ${server}`, `server ${server}`, count * tableCrowdingCost);
      add(`server ${server}`, END, count * crowdingCost);
    }
  }
  return edges;
}

/** Bellman-Ford, since a used edge has a negative cost. No cycle has one, so the passes end. */
function cheapestPath(edges: readonly Edge[], start: string): Edge[] {
  const best = new Map<string, { cost: number; path: Edge[] }>([[start, { cost: 0, path: [] }]]);
  for (let hasImproved = true; hasImproved;) {
    hasImproved = false;
    for (const edge of edges) {
      const before = best.get(edge.from);
      if (!before || before.cost + edge.cost >= (best.get(edge.to)?.cost ?? Infinity)) continue;
      best.set(edge.to, { cost: before.cost + edge.cost, path: [...before.path, edge] });
      hasImproved = true;
    }
  }
  return best.get(END)?.path ?? [];
}
