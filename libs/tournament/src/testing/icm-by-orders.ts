/** ICM the slow way: every finishing order, with its chance. It shares no code with the real one. */
export function icmByOrders(stacks: readonly number[], prizes: readonly number[]): number[] {
  const values = stacks.map(() => 0);
  const place = (left: readonly number[], chance: number): void => {
    const chips = left.reduce((sum, at) => sum + stacks[at]!, 0);
    for (const at of left) {
      const next = (chance * stacks[at]!) / chips;
      values[at]! += next * (prizes[stacks.length - left.length] ?? 0);
      place(
        left.filter((other) => other !== at),
        next,
      );
    }
  };
  place([...stacks.keys()], 1);
  return values;
}
