import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Child, freePort } from '@cardroom/launcher';
import { scratch, until } from '../../support/index.js';
import { findPrometheus } from '../../support/prometheus.js';
import type { Room } from '../fixtures/room.js';

interface Series {
  metric: Record<string, string>;
  value?: [number, string];
  values?: [number, string][];
}

/** A real Prometheus on the config that the launcher wrote, but scraping every second. */
export class Prometheus {
  #url = '';

  constructor(room: Room) {
    let stop: (() => Promise<void>) | undefined;
    beforeAll(async () => {
      const { folder, reaper } = scratch();
      const config = JSON.parse(readFileSync(join(room.platform.data, 'prometheus.yml'), 'utf8'));
      const global = { scrape_interval: '1s', evaluation_interval: '1s' };
      writeFileSync(join(folder, 'prometheus.yml'), JSON.stringify({ ...config, global }));
      const address = `127.0.0.1:${await freePort()}`;
      const args = [
        '--config.file=prometheus.yml',
        '--storage.tsdb.path=data',
        `--web.listen-address=${address}`,
      ];
      const { prometheus: file } = await findPrometheus();
      const child = new Child({ name: 'prometheus', file, args, cwd: folder, env: {} }, reaper);
      stop = () => child.kill().then(() => reaper.reap());
      this.#url = `http://${address}/api/v1`;
      await until(() => this.now('vector(1)'), { what: 'Prometheus to start', intervalMs: 100 });
    }, 600_000);
    afterAll(() => stop?.());
  }

  async ask<Data>(path: string, parameters: Record<string, string> = {}): Promise<Data> {
    const answer = await (await fetch(`${this.#url}/${path}?${new URLSearchParams(parameters)}`)).json();
    if (answer.status !== 'success') throw new Error(`${JSON.stringify(parameters)}: ${answer.error}`);
    return answer.data;
  }

  async now(query: string): Promise<Series[]> {
    return (await this.ask<{ result: Series[] }>('query', { query })).result;
  }

  async history(query: string): Promise<Series[]> {
    const end = Math.ceil(Date.now() / 1000);
    const range = { start: String(end - 300), end: String(end), step: '1' };
    return (await this.ask<{ result: Series[] }>('query_range', { query, ...range })).result;
  }

  /** Waits until the expression, usually a comparison, gives something. */
  async sees(query: string): Promise<void> {
    await until(async () => (await this.now(query)).length > 0, { what: query, intervalMs: 100 });
  }
}
