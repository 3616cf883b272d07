/** One request that is being answered. */
export interface Answering {
  readonly commandId: string;
  /** Its command had been decided before this request came, so the answer is the earlier one. */
  isRepeat: boolean;
}

/**
 * Carries "this was answered before" from an aggregate's owner back to the client. Each process on the way finds the
 * request by its command id, so no handler in between has to pass the mark on.
 */
export class Repeats {
  private readonly underWay = new Map<string, Answering[]>();

  /** Each `begin` needs its `end`. */
  begin(commandId: string): Answering {
    const answering = { commandId, isRepeat: false };
    this.underWay.set(commandId, [...(this.underWay.get(commandId) ?? []), answering]);
    return answering;
  }

  /** Of two requests with one id, the later is the repeat. */
  note(commandId: string): void {
    const latest = this.underWay.get(commandId)?.at(-1);
    if (latest) latest.isRepeat = true;
  }

  end(answering: Answering): void {
    const others = this.underWay.get(answering.commandId)?.filter((each) => each !== answering) ?? [];
    if (others.length > 0) this.underWay.set(answering.commandId, others);
    else this.underWay.delete(answering.commandId);
  }
}
