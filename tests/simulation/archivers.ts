import { carryCall } from '@cardroom/contracts';
import { ActiveSet, archiveShard, type HostedLog, partitionOf, type Shard } from '@cardroom/event-log';
import type { Books } from './books.js';
import { sleep } from './world/clock.js';
import { type Instance, isExpected, type World } from './world/world.js';

const SEGMENT_BYTES = 20_000;
/** A run is killed, on average, at every so many of its steps. */
const STEPS_A_LIFE = 40;

/** Runs the real archiver again and again, close behind the play, and kills it before or after each kind of step. */
export class Archivers {
  isStopped = false;

  constructor(
    private readonly world: World,
    private readonly books: Books,
    private readonly logs: readonly string[],
    /** Without them a trim can let a stale owner past the guard, which the checker must notice. */
    private readonly heedsClaims: boolean,
  ) {}

  /** No run waits for the last, so some race. */
  async keepArchiving(): Promise<void> {
    while (!this.isStopped) {
      await sleep(this.world.chance.between(1000, 20_000));
      void this.run(this.world.connect('archiver'));
    }
  }

  private async run(instance: Instance): Promise<void> {
    const { chance, findings, weather } = this.world;
    const { powerLosses } = weather;
    for (const log of this.logs) {
      const hosted = await this.hostedOf(log, instance);
      for (const shard of await instance.store.log(log)) {
        if (instance.link.isCut || weather.powerLosses !== powerLosses) return;
        this.makeMortal(shard, instance);
        const upTo = this.books.positionIn(shard.name) - 1;
        const beforeMs = Date.now() - chance.pick([0, 0, 10_000]);
        await archiveShard({ shard, hosted, upTo, beforeMs, segmentBytes: SEGMENT_BYTES }).catch(
          (error: Error) => {
            if (!isExpected(error)) findings.push(`The archiver failed: ${error.stack}`);
          },
        );
      }
    }
  }

  private async hostedOf(log: string, instance: Instance): Promise<HostedLog> {
    const { store, bus } = instance;
    const active = new ActiveSet(log, await store.active(log));
    if (!this.heedsClaims) active.claimed = async () => [];
    const snapshots = await store.snapshots(log);
    const carry = async (aggregateId: string, upTo: number) =>
      (await bus.call(carryCall(log, partitionOf(aggregateId)), { aggregateId, upTo })).ok;
    const hosted = { snapshots, active, carry };
    this.mayDieAt('carrying', hosted, 'carry', instance);
    this.mayDieAt('removing a snapshot', snapshots, 'remove', instance);
    return hosted;
  }

  private makeMortal({ stream, archive }: Shard, instance: Instance): void {
    this.mayDieAt('storing', archive.bucket!, 'put', instance);
    this.mayDieAt('reading back', archive.bucket!, 'get', instance);
    this.mayDieAt('recording', archive.catalogue, 'record', instance);
    this.mayDieAt('trimming', stream, 'trim', instance);
  }

  /** The step has either not been sent, or has been sent and may yet arrive. */
  private mayDieAt<Name extends string>(
    step: string,
    owner: Record<Name, (...input: never[]) => Promise<unknown>>,
    method: Name,
    { link }: Instance,
  ): void {
    const { weather, chance } = this.world;
    const real = owner[method].bind(owner);
    owner[method] = (...input) => {
      const dies = !link.isCut && weather.strikes(`archiver killed while ${step}`, STEPS_A_LIFE);
      if (dies && chance.oneIn(2)) link.cutUntilMs = Infinity;
      const result = real(...input);
      if (dies) link.cutUntilMs = Infinity;
      return result;
    };
  }
}
