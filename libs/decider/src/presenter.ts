import type { EventPlace, Outcome } from '@cardroom/contracts';
import type { ServerMessage } from '@cardroom/contracts/api';

export interface PlacedEvent<Event> extends EventPlace {
  readonly event: Event;
}

/** One finished message of the socket API, and who gets it. */
export interface Frame {
  readonly message: ServerMessage;
  /** A player's id. Without it, the message is for everyone who watches. */
  readonly to?: string | undefined;
  /** Players who do not get this public message, because they get one of their own in its place. */
  readonly except?: readonly string[];
  /** It holds a hidden card, so it is sealed on the bus and in Redis. */
  readonly isSecret?: boolean;
  /** The frame is public and replaces earlier such frames, so a gateway may send only the latest, at its own pace. */
  readonly mayWait?: boolean;
  /** Its player stops watching once they have it. */
  readonly endsWatch?: boolean;
}

/** An aggregate at one version. */
export interface Versioned<State> {
  readonly id: string;
  readonly version: number;
  readonly state: State;
}

/** All that a new viewer needs in order to follow from here. */
interface Picture {
  /** A viewer's first frame is the whole state as they may see it. */
  readonly frames: readonly Frame[];
  /** What a gateway needs in order to decide who may watch. No viewer gets it, and it holds no hidden card. */
  readonly facts?: object;
}

/** Turns one kind of aggregate into messages. It runs in the aggregate's owner, so no gateway needs the rules. */
export interface Presenter<State, Event> {
  /** Refuses for an id that does not exist. Private frames are needed only for those whom `isAskedFor` names. */
  pictureOf(now: Versioned<State>, isAskedFor: (playerId: string) => boolean): Outcome<Picture>;
  /**
   * What viewers are told of one commit. Where it gives nothing they get a new picture instead, which the owner
   * makes at most ten times a second.
   */
  framesOf?(
    before: State,
    commit: { readonly atMs: number; readonly events: readonly PlacedEvent<Event>[] },
    after: Versioned<State>,
  ): readonly Frame[] | undefined;
}
