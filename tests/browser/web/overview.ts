import { withPostgres } from '../../e2e/fixtures/stores.js';
import { PHONE, type Site } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';

const FAILURE = `Cannot write /srv/<b>${'long'.repeat(30)}</b>: no space is left.`;

export function overview(site: Site): void {
  const sql = (text: string, ...values: string[]) =>
    withPostgres(site.platform, (postgres) => postgres.query(text, values));
  afterAll(() => sql('delete from gateway.upkeep_runs'));

  test('the admin page opens on the overview, which says on a phone what has failed and what to do', async () => {
    const admin = site.stranger();
    await admin.useToken(await site.platform.token('admin'));
    const desk = await site.visit('/admin', admin, PHONE);
    const panel = (name: string) => desk.page.getByRole('region', { name });
    await panel('Services').getByText('Every service is working.').waitFor();
    await panel('Disk').getByRole('progressbar').waitFor();
    await panel('Backup').getByText('No backups are taken on a schedule.').waitFor();
    expect(await desk.button('Back up now').count()).toBe(0);
    await expect(admin.api.requestBackup()).rejects.toMatchObject({ code: 'BACKUPS_OFF' });
    await panel('Archive').getByText('The first archive run is not due yet.').waitFor();
    await expectSound(desk);

    await sql(
      `insert into gateway.upkeep_runs values (gen_random_uuid(), 'archive', now(), now(), now(), 'failed', $1)`,
      FAILURE,
    );
    await desk.button('Check again').click();
    await desk.sees('Something needs your attention.');
    for (const words of ['The last archive run failed.', FAILURE, 'cardroom archive'])
      await panel('Archive').getByText(words).waitFor();
    await expectSound(desk);
  });
}
