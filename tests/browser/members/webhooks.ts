import { Webhook } from 'standardwebhooks';
import { Receiver, until } from '../../support/index.js';
import { PHONE, type Site } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';

export function webhooks(site: Site): void {
  let receiver: Receiver;
  beforeAll(async () => void (receiver = await Receiver.start()));
  afterAll(() => receiver.stop());

  test('an admin adds a webhook, sees a delivery fail, retries it, and pauses, edits and deletes the webhook', async () => {
    const [owner, admin] = [await site.guest('Webster'), site.stranger()];
    await admin.useToken(await site.platform.token('admin'));
    const { api } = admin;
    await api.grantRole({ id: owner.session.get()!.player.id, role: 'admin' });
    const desk = await site.visit('/admin/site/webhooks', owner, { ...PHONE, reducedMotion: 'reduce' });
    await desk.sees('No webhooks yet');
    await desk.button('New webhook').tap();
    await desk.field('URL').fill(receiver.url.replace('//', '//ann:secret@'));
    await desk.field(/^Sign-ups/).check();
    await desk.confirm('Add the webhook');
    await desk.sees('A URL cannot hold a name or a password.');
    await desk.field('URL').fill(receiver.url);
    await desk.confirm('Add the webhook');
    const secret = await desk.field('The secret').inputValue();
    await expectSound(desk);
    await desk.confirm('Close');
    await desk.sees('hand.finished, account.signed_up');
    expect(await desk.page.content()).not.toContain(secret);

    const { answer } = receiver;
    receiver.answer = (response) => response.writeHead(503).end();
    const { id } = (await api.webhooks()).items[0]!;
    await site.guest('Newcomer');
    await until(async () => (await api.webhookDeliveries({ id })).items[0]?.status);
    await desk.link('Deliveries').tap();
    await desk.sees('1 waiting');
    await desk.sees(/The receiver did not take it \(503\)/);
    await desk.page.getByText('Payload of account.signed_up').tap();
    await desk.sees('"name": "Newcomer"');
    await expectSound(desk);

    await desk.button('Pause').tap();
    await desk.sees(/^Paused$/);
    await desk.button('Send a test').tap();
    await desk.sees('2 waiting');
    receiver.answer = answer;
    await desk.button('Resume').tap();
    const { body, headers } = await until(() =>
      receiver.requests.find(({ event }) => event.type === 'webhook.test'),
    );
    new Webhook(secret).verify(body, headers);
    await until(async () => (await api.webhooks()).items[0]!.pending === 0);
    await desk.button('Refresh').tap();
    await desk.button('Resend: Test').tap();
    await until(() => receiver.heard('webhook.test').length === 2);

    await desk.button('Edit').tap();
    await desk.field(/^Finished hands/).uncheck();
    await desk.submit('Save');
    expect((await api.webhooks()).items).toMatchObject([
      { url: receiver.url, events: ['account.signed_up'] },
    ]);
    await desk.button('New secret').tap();
    await desk.confirm('Make a new secret');
    expect(await desk.field('The secret').inputValue()).not.toBe(secret);
    await desk.confirm('Close');
    await desk.button('Delete').tap();
    await desk.confirm('Yes, delete');
    await desk.sees('No webhooks yet');
  });
}
