import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Webhook } from 'standardwebhooks';
import { eventually } from '../../e2e/fixtures/eventually.js';
import { restoringSettings } from '../../e2e/members/room-changes.js';
import { until } from '../../support/index.js';
import { ROOT } from '../../support/root.js';
import { PHONE, type Site } from '../fixtures/site.js';
import type { Visitor } from '../fixtures/visitor.js';

const NAME = '<i>Ines</i>';

async function signIn(visitor: Visitor, name: string, password = 'her own secret'): Promise<void> {
  await visitor.field('Name').fill(name);
  await visitor.field('Password').fill(password);
  await visitor.button('Sign in or join').click();
}

export function exampleSite(site: Site): void {
  const desk = restoringSettings(site);
  let program: ChildProcess;
  let exited: Promise<unknown[]>;
  afterEach(async () => {
    program.kill();
    await exited;
  });

  /** Runs it as its README says, and gives its address. By `localhost` the room is another site, as in real use. */
  async function start(): Promise<string> {
    const ROOM_URL = site.platform.url.replace('127.0.0.1', 'localhost');
    program = spawn(process.execPath, ['examples/site/main.js'], {
      cwd: ROOT,
      env: { ADMIN_TOKEN: desk.admin.session.get()!.token, ROOM_URL, PORT: '0' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    exited = once(program, 'exit');
    const [line] = await Promise.race([once(createInterface(program.stdout!), 'line'), exited]);
    expect(line).toMatch(/^The site is at http/);
    return line.split(' ').at(-1);
  }

  test('its user signs in, plays a hand in the frame, and is counted once on the leaderboard', async () => {
    const url = await start();
    const [ines, rival] = await Promise.all([site.visit(url, undefined, PHONE), site.guest()]);
    const frame = ines.page.frameLocator('iframe');
    await frame.getByText('Sign in on this site to play').waitFor();
    await signIn(ines, NAME);
    await frame.getByRole('button', { name: 'Sit here, seat 1' }).click();
    await frame.getByRole('dialog').getByRole('button', { name: 'Sit down' }).click();
    await frame.getByRole('group', { name: 'Your seat' }).waitFor();
    const rows = ines.page.getByRole('table', { name: 'Leaderboard' }).locator('tbody tr');
    expect(await rows.count()).toBe(0);

    const table = rival.table(ines.page.frame('cardroom-site')!.url().split('/').at(-1)!);
    await table.join({ buyIn: 500 });
    const actor = await until(() => table.state.get().view?.actor);
    // No second hand is dealt. The rival loses a big blind in the first, whoever has the button.
    await desk.admin.api.pauseTable({ id: table.id });
    const turn = frame.getByRole('group', { name: 'Your turn' });
    const rivalActs = async (action: 'call' | 'fold') => {
      await until(() => table.state.get().prompt);
      await table.act(action);
    };
    if (actor.playerId === rival.session.get()!.player.id) await rivalActs('call');
    await turn
      .getByRole('button', { name: /^Raise/ })
      .last()
      .click();
    await rivalActs('fold');
    await eventually(async () =>
      expect(await rows.getByRole('cell').allTextContents()).toEqual([NAME, '1', '+10']),
    );

    const { api } = desk.admin;
    const { id } = (await api.webhooks()).items.find((webhook) => webhook.url === `${url}/webhook`)!;
    const delivery = async () =>
      (await api.webhookDeliveries({ id })).items.find(
        ({ event }) => event.type === 'hand.finished' && event.tableId === table.id,
      )!;
    const { id: deliveryId, event } = await until(async () => {
      const found = await delivery();
      return found.state === 'delivered' && found;
    });
    await api.retryDelivery({ id, deliveryId });
    await eventually(async () => expect(await delivery()).toMatchObject({ state: 'delivered', tries: 2 }));

    const [body, now] = [JSON.stringify(event), new Date()];
    const headers = {
      'webhook-id': 'another',
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Webhook(btoa('another secret')).sign('another', now, body),
    };
    expect((await fetch(`${url}/webhook`, { method: 'POST', headers, body })).status).toBe(401);
    expect(await (await fetch(`${url}/leaderboard`)).json()).toEqual([{ name: NAME, hands: 1, net: 10 }]);

    await ines.button('Sign out').click();
    await frame.getByText('Sign in on this site to play').waitFor();
    await signIn(ines, NAME, 'a guess');
    await ines.sees('That name has another password.');
    await signIn(ines, NAME);
    await frame.getByRole('group', { name: 'Your seat' }).waitFor();

    await frame.getByRole('button', { name: 'Table menu' }).click();
    await frame.getByRole('button', { name: /^Leave/ }).click();
    await frame.getByRole('button', { name: 'Leave and cash out' }).click();
    await frame.getByRole('button', { name: 'Sit here, seat 1' }).waitFor();
    await frame.getByRole('dialog').waitFor({ state: 'detached' });
    await frame.getByRole('link', { name: 'Lobby', exact: true }).click();
    await frame.getByRole('button', { name: 'Host a table' }).waitFor();
  });

  test("it shows the room's refusal of a name, and undoes its setup when it stops", async () => {
    const url = await start();
    const [visitor] = await Promise.all([site.visit(url), site.guest('Here first')]);
    await signIn(visitor, 'Here first');
    await visitor.page.getByRole('alert').getByText(/taken/).waitFor();

    program.kill('SIGINT');
    expect(await exited).toEqual([0, null]);
    const { api } = desk.admin;
    expect((await api.roomSettings()).origins).toEqual([]);
    expect((await api.webhooks()).items.map((webhook) => webhook.url)).not.toContain(`${url}/webhook`);
    expect((await api.keys()).items.map(({ name }) => name)).not.toContain('Example site');
  });
}
