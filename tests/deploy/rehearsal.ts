import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Child, freePort, type Program, SERVER_NAMES, type ServerName, servers } from '@cardroom/launcher';
import pg from 'pg';
import { scratch, until } from '../support/index.js';
import { locateForTests } from '../support/servers.js';
import { type Image, IS_ROOT } from './image.js';

/** A container as Compose or the chart describes it, with its secrets filled in. */
export interface Container {
  /** In place of the image's entry point. */
  readonly command?: readonly string[];
  readonly args?: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

interface Running {
  readonly child: Child;
  readonly url: string;
  readonly metricsUrl: string;
  readonly lines: string[];
}

/** Runs a deployment's containers as processes. Each `host:port` in their settings becomes a loopback port. */
export class Rehearsal {
  private readonly scratch = scratch();
  private readonly ports = new Map<string, Promise<number>>();
  private readonly children: Child[] = [];

  constructor(private readonly image: Image) {}

  /** Postgres or Redis, whose own images cannot be run. */
  async server(name: 'postgres' | 'redis', address: string, password: string): Promise<void> {
    const { folder, reaper } = this.scratch;
    const place = { folder: join(folder, name), port: await this.portOf(address), password, reaper };
    const command = await servers[name].prepare(await programOf(name), {
      ...place,
      throwaway: true,
    });
    await this.keep(new Child(command, reaper)).ready();
  }

  /** A NATS node on the deployment's own files, with only its folder and ports changed. */
  async nats(host: string, files: Record<string, string>, { env }: Container): Promise<Child> {
    const folder = join(this.scratch.folder, host);
    const [client, cluster, monitor] = await Promise.all(
      [4222, 6222, 8222].map((port) => this.portOf(`${host}:${port}`)),
    );
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) {
      const local = text
        .replace('store_dir: /data', 'store_dir: data')
        .replace('port: 6222', `listen: 127.0.0.1:${cluster}`)
        .replace(/^http: .*/m, `http: 127.0.0.1:${monitor}`);
      writeFileSync(join(folder, name), local);
    }
    const command = {
      name: host,
      file: (await programOf('nats')).file,
      args: ['--config', 'nats.conf', '--addr', '127.0.0.1', '--port', String(client)],
      env: await this.onLoopback(env),
      cwd: folder,
      readyWhen: servers.nats.readyWhen,
    };
    const child = this.keep(new Child(command, this.scratch.reaper));
    await child.ready();
    return child;
  }

  /** Others reach it at `address`. */
  async start({ command, args = [], env }: Container, address?: string): Promise<Running> {
    const { image } = this;
    const [port, metricsPort] = [await (address ? this.portOf(address) : freePort()), await freePort()];
    const inImage = (word: string) => word.replace(/^\/(backups|archive)/, (path) => join(image.root, path));
    const [file, ...rest] = [...(command ?? image.entrypoint), ...args].map(inImage);
    const given = Object.entries(await this.onLoopback(env)).map(([name, value]) => [name, inImage(value)]);
    const settings = {
      ...image.env,
      ...Object.fromEntries(given),
      CARDROOM_HOST: '127.0.0.1',
      CARDROOM_PORT: String(port),
      CARDROOM_METRICS_PORT: String(metricsPort),
      ...(env.CARDROOM_DISK_FOLDER && { CARDROOM_DISK_FOLDER: image.root }),
      // No collector is run.
      OTEL_EXPORTER_OTLP_ENDPOINT: undefined,
    };
    const lines: string[] = [];
    const user = IS_ROOT ? image.user : undefined;
    const child = new Child(
      { name: args.join(' '), file: file!, args: rest, env: settings, cwd: image.workdir, user },
      this.scratch.reaper,
      (line) => lines.push(line),
    );
    const [url, metricsUrl] = [`http://127.0.0.1:${port}`, `http://127.0.0.1:${metricsPort}/metrics`];
    return { child: this.keep(child), url, metricsUrl, lines };
  }

  /** Runs a container to its end. */
  async run(container: Container, address?: string): Promise<{ end: string; output: string }> {
    const { child, lines } = await this.start(container, address);
    return { end: await child.ended, output: lines.join('\n') };
  }

  /** As Kubernetes runs a Job: one that fails is started again, up to `backoffLimit` times. */
  async completeJob(container: Container, backoffLimit: number): Promise<string> {
    for (let failures = 0; failures < backoffLimit; failures++) {
      const { end, output } = await this.run(container);
      if (end === 'exit code 0') return output;
    }
    return this.succeed(container);
  }

  async succeed(container: Container, address?: string): Promise<string> {
    const { end, output } = await this.run(container, address);
    if (end !== 'exit code 0') throw new Error(`${end}: ${output}`);
    return output;
  }

  /** Waits for a probe of what listens at `address`. */
  async answers(address: string, path: string): Promise<void> {
    const url = `http://127.0.0.1:${await this.portOf(address)}${path}`;
    await until(async () => (await fetch(url)).ok, {
      what: address + path,
      intervalMs: 200,
      timeoutMs: 180_000,
    });
  }

  /** Every rehearsal on one image shares its volumes. */
  emptyVolume(name: 'archive' | 'backups'): void {
    const folder = join(this.image.root, name);
    for (const entry of readdirSync(folder)) rmSync(join(folder, entry), { recursive: true });
  }

  /** Runs SQL as a container's own login. */
  async query(container: Container, sql: string): Promise<unknown[]> {
    const postgres = new pg.Client((await this.onLoopback(container.env)).CARDROOM_POSTGRES_URL);
    await postgres.connect();
    return (await postgres.query(sql).finally(() => postgres.end())).rows;
  }

  /** A container's settings, with each address replaced by its loopback port. */
  async onLoopback(env: Container['env']): Promise<Container['env']> {
    const text = JSON.stringify(env);
    const addresses = /(?<=@|\/\/)[\w.-]+:\d{4}\b/g;
    const ports = await Promise.all((text.match(addresses) ?? []).map((address) => this.portOf(address)));
    return JSON.parse(text.replace(addresses, () => `127.0.0.1:${ports.shift()}`));
  }

  async stop(): Promise<void> {
    for (const child of this.children.splice(0).reverse()) await child.stop();
    await this.scratch.reaper.reap();
  }

  private keep(child: Child): Child {
    this.children.push(child);
    return child;
  }

  private portOf(address: string): Promise<number> {
    if (!this.ports.has(address)) this.ports.set(address, freePort());
    return this.ports.get(address)!;
  }
}

async function programOf(name: ServerName): Promise<Program> {
  const source = (await locateForTests(SERVER_NAMES)).get(name)!;
  if (source !== 'container') return source;
  throw new Error(
    `This check runs ${name} as a program. Install it, or set CARDROOM_SERVERS_FROM=machine,apt.`,
  );
}
