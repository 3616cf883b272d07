import type { Codec, Refusal } from '@cardroom/contracts';
import type { Decider, Presenter } from '@cardroom/decider';

/** Work that an aggregate has logged as an intent and that another service must answer, such as a buy-in. */
export interface Step<Command> {
  /** The same on every owner, and unique within the aggregate. */
  readonly key: string;
  /** The commands that logged the intents. None is answered until the step ends. */
  readonly commandIds: readonly string[];
  /** Asks once, and gives the command that logs a definite answer. It throws to be asked again. */
  readonly ask: () => Promise<Command>;
}

/** All that the host needs to run one kind of aggregate. */
export interface AggregateKind<State, Command, Event> {
  readonly decider: Decider<State, Command, Event>;
  readonly commands: Codec<Command>;
  /** A kind that nobody watches needs none. */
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
  /** Sent first after a restore, to give up the secrets that the old room may have shown. A kind with none needs none. */
  readonly afterRestore?: Command;
  /** Sent first after a loss of data, to end all play without a payment: the wallet has given the chips back. */
  readonly afterLoss: Command;
  /** Whether the rules alone stop this command from acting twice. */
  readonly isSelfGuarded: (command: Command) => boolean;
  /** A commit keeps a digest of its command in the open, and a few hidden cards could be found from one by trial. */
  readonly withoutSecrets?: (command: Command) => Command;
  readonly openSteps: (aggregateId: string, state: State) => readonly Step<Command>[];
  /** Told of each commit that this owner has appended, for metrics and notices. It must not throw. */
  readonly onAppended?: (events: readonly Event[], state: State, aggregateId: string) => void;
  /** If this event ends a step with a no: the command that began it, and why. */
  readonly lateRefusalIn: (
    event: Event,
  ) => { readonly commandId: string; readonly refusal: Refusal } | undefined;
}
