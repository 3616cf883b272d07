import { GATEWAY_HEARTBEAT_MS, GATEWAY_HEARTBEAT_SUBJECT, GatewayHeartbeat } from '@cardroom/contracts';
import { Bus, Health, healthCall } from '@cardroom/service-kit';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { newId } from '../../base/ids.js';
import { SocketServer } from '../../transport/socket/socket-server.js';
import { Attendance } from '../../transport/topics/attendance.js';
import { RoomState } from '../room/room-state.js';

/**
 * After this many beats with nothing from NATS, the gateway counts as cut off. Beats are counted, not time, so that
 * a stall of this process is not blamed on NATS.
 */
const UNHEARD_BEATS_MAX = 6;
/** An instance announces all its partitions at once, so takeovers within this time share one extra heartbeat. */
const TAKEOVERS_GATHER_MS = 10;
export const SERVICES = ['table', 'seating', 'wallet', 'casino'];

/** Tells the services that players can reach them, and asks them in turn whether they are well. */
@Injectable()
export class Heartbeat implements OnApplicationBootstrap, OnModuleDestroy {
  private timer: NodeJS.Timeout | undefined;
  private extraBeat: NodeJS.Timeout | undefined;
  private stopHearing: (() => void) | undefined;
  private unheardBeats = 0;
  private heardBytes = 0;
  private echo: Promise<unknown> | undefined;

  constructor(
    private readonly bus: Bus,
    private readonly health: Health,
    private readonly attendance: Attendance,
    private readonly sockets: SocketServer,
    private readonly room: RoomState,
  ) {}

  onApplicationBootstrap(): void {
    const { bus } = this;
    const instanceId = newId();
    const beat = (): void => {
      // Presence is announced first, so that a service which hears the heartbeat knows that any player not named is
      // absent.
      this.attendance.announce();
      bus.publish(GATEWAY_HEARTBEAT_SUBJECT, GatewayHeartbeat, { instanceId, ...this.room.forHeartbeat });
    };
    // The games hear of a change before any command that follows it.
    this.room.onChange(beat);
    // An instance that has just started runs nothing until it has heard a heartbeat.
    this.stopHearing = bus.onTakeover(() => {
      clearTimeout(this.extraBeat);
      this.extraBeat = setTimeout(beat, TAKEOVERS_GATHER_MS);
    });
    this.timer = setInterval(() => {
      beat();
      this.listenForEcho();
    }, GATEWAY_HEARTBEAT_MS);
    for (const service of SERVICES) {
      this.health.watches(service, async () => (await bus.call(healthCall(service), {})).ok);
    }
  }

  onModuleDestroy(): void {
    this.stopHearing?.();
    clearTimeout(this.extraBeat);
    clearInterval(this.timer);
  }

  /**
   * Sends the clients away while NATS is silent, since their clocks would run while they could not act. Any byte
   * from NATS counts, because the answer to a flush waits behind all that is still unread.
   */
  private listenForEcho(): void {
    const { inBytes } = this.bus.nats.stats();
    if (inBytes !== this.heardBytes) [this.heardBytes, this.unheardBeats] = [inBytes, 0];
    this.sockets.setCutOff(++this.unheardBeats > UNHEARD_BEATS_MAX);
    this.echo ??= this.bus.nats
      .flush()
      .then(() => (this.unheardBeats = 0))
      .catch(() => undefined)
      .finally(() => (this.echo = undefined));
  }
}
