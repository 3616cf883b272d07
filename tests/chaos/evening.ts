import { join } from 'node:path';
import { issueToken, operator } from '@cardroom/service-kit/tokens';
import { until } from '../support/index.js';
import { ROOT } from '../support/root.js';
import { Checker } from './checker.js';
import { Cluster } from './cluster/cluster.js';
import type { Fault } from './fault.js';
import { Players } from './players.js';
import { Witness } from './witness.js';

const DAY_MS = 24 * 60 * 60 * 1000;

interface Aftermath {
  readonly findings: string[];
  /** The longest that any cash table went without an action. */
  readonly pauseMs: number;
}

/** A cluster with play going on in it, to which faults are done one at a time. */
export class Evening {
  readonly checker: Checker;

  private constructor(
    readonly cluster: Cluster,
    readonly witness: Witness,
    readonly players: Players,
  ) {
    this.checker = new Checker(cluster, witness, players);
  }

  /** `print` hears the services' output, and the refusals that the players meet. */
  static async begin(print: (line: string) => void): Promise<Evening> {
    const cluster = await Cluster.start(print);
    const witness = new Witness(cluster.instancesOf('gateway').map(({ port }) => port));
    const players = new Players(await witness.open(), (error) => print(`player ${String(error)}`));
    const evening = new Evening(cluster, witness, players);
    try {
      await players.arrive(
        await issueToken(cluster.env.CARDROOM_TOKEN_SECRET!, operator('admin'), Date.now() + DAY_MS),
      );
      await evening.playsOn();
      return evening;
    } catch (error) {
      await evening.end();
      throw error;
    }
  }

  async suffer({ strike }: Fault): Promise<Aftermath> {
    // An earlier fault may have left a gateway without players, and a fault of that one would show nothing.
    this.witness.dropSockets();
    await this.playsOn();
    const fromMs = Date.now();
    await strike(this.cluster, this.playsOn);
    // Before the dead are started again, so that it is the survivors that are seen to carry on.
    const findings = await this.checker.duringPlay();
    const gaps = this.cashTimes().flatMap((times) => {
      const since = [fromMs, ...times.filter((atMs) => atMs > fromMs)];
      return since.slice(1).map((atMs, index) => atMs - since[index]!);
    });
    await this.cluster.mend();
    return { findings, pauseMs: Math.max(...gaps) };
  }

  /** Gives what the checker finds in the logs after a fault that only the append guard makes harmless. */
  async sufferWithoutGuard({ strike }: Fault): Promise<string[]> {
    for (const instance of this.cluster.instancesOf('table')) {
      await instance.stop();
      await instance.start(['--enable-source-maps', '--import', join(ROOT, 'tests/chaos/without-guard.js')]);
    }
    await this.playsOn();
    await strike(this.cluster, this.playsOn);
    const found = async () => {
      const findings = await this.checker.logs();
      return findings.length > 0 && findings;
    };
    return until(found, { what: 'the checker to notice', intervalMs: 500 });
  }

  async end(): Promise<void> {
    this.players.close();
    this.witness.close();
    await this.cluster.stop();
  }

  private cashTimes(): number[][] {
    return [...this.players.seated.keys()].map((id) => this.witness.actedAtMs.get(id) ?? []);
  }

  /** Two actions, since one may have been on its way already. */
  private readonly playsOn = async (): Promise<void> => {
    const before = this.cashTimes().map(({ length }) => length);
    const haveActed = () => this.cashTimes().every(({ length }, index) => length >= before[index]! + 2);
    await until(haveActed, { what: 'every cash table to play on' });
  };
}
