import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Child, diskShareOf, freePort, LOOPBACK, natsConfig, type Reaper } from '@cardroom/launcher';
import { connectNats } from '@cardroom/service-kit';
import { jetstreamManager, type StreamInfo } from '@nats-io/jetstream';
import { until } from '../../support/index.js';
import { locateForTests } from '../../support/servers.js';

const REJOIN_MS = 60_000;

class NatsNode {
  private child: Child | undefined;

  constructor(
    readonly name: string,
    readonly port: number,
    private readonly launch: () => Child,
  ) {}

  async start(): Promise<void> {
    this.child = this.launch();
    await this.child.ready();
  }

  async kill(): Promise<void> {
    await this.child?.kill();
  }

  async stop(): Promise<void> {
    await this.child?.stop();
  }

  signal(name: 'SIGSTOP' | 'SIGCONT'): void {
    process.kill(this.child!.pid!, name);
  }
}

/** Three nodes that keep three copies of every stream. */
export class NatsCluster {
  private constructor(readonly nodes: readonly NatsNode[]) {}

  static async start(folder: string, reaper: Reaper, print: (line: string) => void): Promise<NatsCluster> {
    const program = (await locateForTests(['nats'])).get('nats');
    if (typeof program !== 'object')
      throw new Error('A cluster needs nats-server 2.11 or later as a program.');
    const routePorts = [await freePort(), await freePort(), await freePort()];
    const routes = routePorts.map((port) => `"nats://${LOOPBACK}:${port}"`).join(', ');
    const nodes: NatsNode[] = [];
    for (const [index, routePort] of routePorts.entries()) {
      const [name, port] = [`nats-${index + 1}`, await freePort()];
      const cwd = join(folder, name);
      // Advertised addresses would let a service go round its relay.
      const cluster = `cluster { name: chaos, listen: "${LOOPBACK}:${routePort}", no_advertise: true, routes: [${routes}] }`;
      await mkdir(cwd);
      await writeFile(
        join(cwd, 'nats.conf'),
        `server_name: ${name}\n${natsConfig('.', diskShareOf(cwd))}${cluster}\n`,
      );
      const args = ['--config', 'nats.conf', '--addr', LOOPBACK, '--port', String(port)];
      const command = { name, file: program.file, args, cwd, env: {}, readyWhen: ['Server is ready'] };
      nodes.push(
        new NatsNode(name, port, () => new Child(command, reaper, (line) => print(`${name} ${line}`))),
      );
    }
    await Promise.all(nodes.map((node) => node.start()));
    const cluster = new NatsCluster(nodes);
    await cluster.whole();
    return cluster;
  }

  get url(): string {
    return this.nodes.map(({ port }) => `nats://${LOOPBACK}:${port}`).join(',');
  }

  async leaderOf(stream: string): Promise<NatsNode> {
    const leader = async () => {
      const name = (await this.streams()).find(({ config }) => config.name === stream)?.cluster?.leader;
      return this.nodes.find((node) => node.name === name);
    };
    return until(leader, { what: `${stream} to have a leader` });
  }

  /** Waits until every stream has three current copies, so that one more node can be lost. */
  async whole(): Promise<void> {
    const hasCopy = (node: NatsNode, { cluster }: StreamInfo) =>
      cluster?.leader === node.name ||
      cluster?.replicas?.some(({ name, current }) => name === node.name && current);
    const isWhole = async () =>
      (await this.streams()).every((stream) => this.nodes.every((node) => hasCopy(node, stream)));
    await until(isWhole, { what: 'the NATS cluster to be whole', intervalMs: 250, timeoutMs: REJOIN_MS });
  }

  private async streams(): Promise<StreamInfo[]> {
    const nats = await connectNats('chaos', this.url);
    try {
      const manager = await jetstreamManager(nats, { timeout: 2000 });
      const { streams: count } = await manager.getAccountInfo();
      const listed = await manager.streams.list().next();
      if (listed.length < count) throw new Error('A stream has no leader.');
      return listed;
    } finally {
      await nats.close();
    }
  }
}
