import type { Codec, Refusal } from '@cardroom/contracts';
import type { Decider, Presenter } from '@cardroom/decider';

/** Work that an aggregate has logged as an intent and that another service must answer, such as a buy-in. */
export interface Step<Command> {
  /** The same on every owner, and unique within the aggregate. */
  readonly key: string;
  /** The commands that started this step. Their callers get no answer until the step ends. */
  readonly commandIds: readonly string[];
  /** Calls the other service once, and returns the command that logs its answer. If this throws, it is called again. */
  readonly ask: () => Promise<Command>;
}

/** All that the host needs to run one kind of aggregate. */
export interface AggregateKind<State, Command, Event> {
  readonly decider: Decider<State, Command, Event>;
  readonly commands: Codec<Command>;
  /** Makes the frames that clients see. Left out for a kind that no client watches. */
  readonly presenter?: Presenter<State, Event>;
  /** Raise it whenever the state's shape or meaning changes; older snapshots are then ignored. */
  readonly stateVersion: number;
  /** Throws if a state breaks an invariant. Run before each append, and on what is read back. */
  readonly check: (state: State) => void;
  /** Sent when the deadline has passed. */
  readonly wake: Command;
  /** Asks other services what the rules must know before a wake, and gives the commands that tell them. It must be quick. */
  readonly beforeWake?: (aggregateId: string, state: State) => Promise<readonly Command[]>;
  /** Sent on takeover, after an outage and as maintenance begins or ends, to give back the time that players lost. */
  readonly resume: Command;
  /** The first command after a restore. It discards secrets that the room may have revealed since the backup. */
  readonly afterRestore?: Command;
  /** Sent first after a loss of data, to end all play without a payment: the wallet has given the chips back. */
  readonly afterLoss: Command;
  /** Whether the rules would refuse or ignore a repeat of this command, so that its receipt need not be kept long. */
  readonly isSelfGuarded: (command: Command) => boolean;
  /**
   * Strips hidden cards from a command before it is hashed. The commit stores that hash unsealed, and a few cards could
   * be found from it by brute force.
   */
  readonly withoutSecrets?: (command: Command) => Command;
  readonly openSteps: (aggregateId: string, state: State) => readonly Step<Command>[];
  /** Told of each commit that this owner has appended, for metrics and notices. It must not throw. */
  readonly onAppended?: (events: readonly Event[], state: State, aggregateId: string) => void;
  /**
   * If this event records that a step was refused, returns the refusal and the id of the command that began the step.
   */
  readonly lateRefusalIn: (
    event: Event,
  ) => { readonly commandId: string; readonly refusal: Refusal } | undefined;
}
