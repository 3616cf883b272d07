import type { Card } from '@cardroom/cards';
import { sha256 } from '@noble/hashes/sha2.js';
import { HASH_BYTES, SALT_BYTES } from './bytes.js';

/** The leaves, then each level above them, up to the root alone. */
export type Tree = readonly (readonly Uint8Array[])[];

type Sibling = (level: number, index: number) => Uint8Array;

// The first byte keeps a leaf from passing for a node. These are reused, since every hand hashes a hundred.
const leafInput = /* @__PURE__ */ new Uint8Array(3 + SALT_BYTES);
const nodeInput = /* @__PURE__ */ new Uint8Array(1 + 2 * HASH_BYTES);

export function leafOf(position: number, card: Card, salt: Uint8Array): Uint8Array {
  leafInput[1] = position;
  leafInput[2] = card;
  leafInput.set(salt, 3);
  return sha256(leafInput);
}

function nodeOf(left: Uint8Array, right: Uint8Array): Uint8Array {
  nodeInput[0] = 1;
  nodeInput.set(left, 1);
  nodeInput.set(right, 1 + HASH_BYTES);
  return sha256(nodeInput);
}

export function nodeAt(tree: Tree, level: number, index: number): Uint8Array {
  const node = tree.at(level)?.[index];
  if (!node) throw new RangeError(`The tree has no node ${index} at level ${level}.`);
  return node;
}

/** Pairs each level from the left. A last node without a partner goes up as it is. */
export function treeOf(leaves: readonly Uint8Array[]): Tree {
  const tree = [leaves];
  for (let width = leaves.length; width > 1; width = Math.ceil(width / 2)) {
    const above: Uint8Array[] = [];
    for (let index = 0; index < width; index += 2) {
      const left = nodeAt(tree, -1, index);
      above.push(index + 1 < width ? nodeOf(left, nodeAt(tree, -1, index + 1)) : left);
    }
    tree.push(above);
  }
  return tree;
}

/** Climbs from some of `count` leaves, asking for each node that they do not give: upward, and from the left. */
function climb(
  count: number,
  leaves: ReadonlyMap<number, Uint8Array>,
  sibling: Sibling,
  join: typeof nodeOf,
): Uint8Array | undefined {
  let known = leaves;
  for (let level = 0, width = count; width > 1; level++, width = Math.ceil(width / 2)) {
    const above = new Map<number, Uint8Array>();
    for (let index = 0; index < width; index += 2) {
      if (!known.has(index) && !known.has(index + 1)) continue;
      const left = known.get(index) ?? sibling(level, index);
      const hasPartner = index + 1 < width;
      above.set(index / 2, hasPartner ? join(left, known.get(index + 1) ?? sibling(level, index + 1)) : left);
    }
    known = above;
  }
  return known.get(0);
}

/** The fewest nodes that lead from the leaves at these positions to the root. */
export function siblingsOf(tree: Tree, positions: readonly number[]): Uint8Array[] {
  const siblings: Uint8Array[] = [];
  const note: Sibling = (level, index) => {
    const node = nodeAt(tree, level, index);
    siblings.push(node);
    return node;
  };
  const leaves = new Map(positions.map((position) => [position, nodeAt(tree, 0, position)]));
  climb(tree[0]?.length ?? 0, leaves, note, (left) => left);
  return siblings;
}

/** The root that these leaves and siblings give, or undefined if there are too many or too few siblings. */
export function rootFrom(
  count: number,
  leaves: ReadonlyMap<number, Uint8Array>,
  siblings: readonly Uint8Array[],
): Uint8Array | undefined {
  let used = 0;
  const root = climb(count, leaves, () => siblings[used++] ?? new Uint8Array(HASH_BYTES), nodeOf);
  return used === siblings.length ? root : undefined;
}
