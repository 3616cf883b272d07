import type { BrowserContextOptions } from 'playwright-core';
import { Authenticator } from '../../e2e/fixtures/authenticator.js';
import { CLIENT, IdentityProvider, type Tampering } from '../../e2e/fixtures/identity-provider.js';
import { restoringSettings } from '../../e2e/members/room-changes.js';
import { PHONE, type Site } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';
import type { Visitor } from '../fixtures/visitor.js';

const PASSWORD = 'a long password';
const STILL_PHONE = { ...PHONE, reducedMotion: 'reduce' } as const;

async function answerProvider({ page }: Visitor, user: string, button = 'Allow'): Promise<void> {
  await page.getByLabel('Club ID user').fill(user);
  await page.getByRole('button', { name: button }).click();
}

async function useProvider(visitor: Visitor, user: string, button?: string): Promise<void> {
  await visitor.button('Use Club ID').click();
  await answerProvider(visitor, user, button);
}

async function signIn(visitor: Visitor, name: string): Promise<void> {
  await visitor.field('Your name').fill(name);
  await visitor.field('Password').fill(PASSWORD);
  await visitor.button('Sign in to your account').click();
}

const sessionOf = async ({ page }: Visitor) =>
  JSON.parse(await page.evaluate<string>(`localStorage.getItem('cardroom.session') ?? 'null'`));

export function singleSignOn(site: Site): void {
  const provider = new IdentityProvider();
  const desk = restoringSettings(site);
  /** Each browser's own relay has another port, and so is not the room's public address. */
  const visit = (path: string, device?: BrowserContextOptions) =>
    site.visit(provider.settings.publicUrl + path, undefined, device);

  beforeAll(() => provider.start(site.platform.url.replace(/\/\/[^:]+/, '//cardroom.test')));
  afterAll(() => provider.stop());
  beforeEach(() => desk.admin.api.setSso(provider.settings));
  afterEach(async () => {
    provider.tampering = {};
    await desk.admin.api.removeSso();
  });

  test('an admin sets the provider, is told what is wrong, and turns it off', async () => {
    await desk.admin.api.removeSso();
    const admin = await site.visit('/admin/site/single-sign-on', desk.admin, STILL_PHONE);
    const { publicUrl, issuer } = provider.settings;
    await admin.field('The room’s public address').fill(`${publicUrl}/`);
    expect(await admin.field('Redirect URI').inputValue()).toBe(`${publicUrl}/sso`);
    await admin.field('Issuer').fill(issuer);
    await admin.field('Client id').fill(CLIENT.clientId);
    await admin.field('Client secret').fill('a wrong one');
    await admin.field('The button’s label').fill('<b>Club</b> ID');
    await admin.button('Save').tap();
    await admin.sees('The provider does not accept this client id and secret.');
    await expectSound(admin);
    await admin.field('Client secret').fill(CLIENT.clientSecret);
    await admin.button('Save').tap();
    await admin.sees('Linked members');

    const elsewhere = await site.visit('/cashier');
    await elsewhere.link(new URL(publicUrl).host).click();
    await elsewhere.button('<b>Club</b> ID').waitFor();
    await admin.field('Offer single sign-on').uncheck();
    await admin.button('Save').tap();
    await admin.sees('Single sign-on is off.');
    await elsewhere.button('<b>Club</b> ID').click();
    await elsewhere.sees('This room has no single sign-on just now.');
  });

  test('a newcomer brings an invitation, chooses a free name, and later comes back to the page that they wanted', async () => {
    await site.guest('Nadia');
    await desk.set({ signUp: 'invitation' });
    const first = await visit(`/join#${(await desk.admin.api.invite({})).code}`, STILL_PHONE);
    await first.button('Use Club ID').waitFor();
    await expectSound(first);
    await useProvider(first, '1:Nadia');
    await first.button('Create account').tap();
    await first.sees('That name is taken');
    await expectSound(first);
    await first.page.reload();
    await first.field('Your name').fill('Nadia K');
    await first.button('Create account').tap();
    await first.link('Lobby').waitFor();

    const later = await visit('/account?from=mail#name');
    const addresses: string[] = [];
    later.page.on('request', (request) => addresses.push(request.url()));
    await useProvider(later, '1:Nadia');
    await later.button('Unlink').click();
    expect(later.page.url()).toBe(`${provider.settings.publicUrl}/account?from=mail#name`);
    const { player, token, refreshToken } = await sessionOf(later);
    expect(player).toEqual((await sessionOf(first)).player);
    expect(addresses.filter((url) => url.includes(token) || url.includes(refreshToken))).toEqual([]);
    await later.confirm('Yes, unlink');
    await later.sees('You would have no way to sign in.');
  });

  test('a member whose name it is signs in and links, unlinks, links again, and still gives a one-time code', async () => {
    const member = site.stranger();
    const { player } = await member.register('Linnea', PASSWORD);
    const own = await visit('/account');
    await useProvider(own, '2:Linnea');
    await own.button('I have an account').click();
    await signIn(own, 'Linnea');
    await own.button('Link the accounts').click();
    await own.button('Unlink').click();

    await own.submit('Yes, unlink');
    await own.button('Link your account').click();
    await own.sees('whoever signs in at the provider as Linnea');
    await own.field('Current password').fill(PASSWORD);
    await own.button('Link the accounts').click();
    await own.sees('It has been linked since');

    await desk.admin.api.grantRole({ id: player.id, role: 'director' });
    await member.login('Linnea', PASSWORD);
    const app = new Authenticator((await member.api.beginSecondFactor({ currentPassword: PASSWORD })).secret);
    await member.api.confirmSecondFactor({ oneTimeCode: app.next() });
    const staff = await visit('/director');
    await useProvider(staff, '2:Linnea');
    await staff.field('One-time code').fill(app.next());
    await staff.button('Sign in with the code').click();
    await staff.button('New tournament').waitFor();
  });

  test('each fault in a sign-in is refused in words and by its code, and signs nobody in', async () => {
    const { api } = site.stranger();
    const { url, ticket } = await api.beginSso();
    await api.verifySso({ ticket, query: await provider.signIn(url, '3:Vera') });
    await api.ssoLogin({ ticket, name: 'Vera' });
    const visitor = await visit('/account', STILL_PHONE);
    const expectRefusal = async (code: string, words: string) => {
      await visitor.sees(`Code: ${code}`);
      expect(await visitor.page.getByRole('alert').innerText()).toContain(words);
      expect(await sessionOf(visitor)).toBeNull();
      provider.tampering = {};
      await visitor.page.context().clearCookies();
      await visitor.button('Go back').tap();
    };

    const cases: [Tampering, string, string][] = [
      [{ answer: { state: 'another' } }, 'SSO_WRONG_STATE', 'not begun in this browser'],
      [{ request: { nonce: 'another' } }, 'SSO_WRONG_NONCE', 'belongs to another sign-in'],
      [{ claims: { iss: 'http://127.0.0.1/other' } }, 'SSO_WRONG_ISSUER', 'another provider'],
      [{ claims: { aud: 'another-client' } }, 'SSO_WRONG_AUDIENCE', 'meant for another site'],
    ];
    for (const [tampering, code, words] of cases) {
      provider.tampering = tampering;
      await useProvider(visitor, '3:Vera');
      await expectRefusal(code, words);
    }
    await useProvider(visitor, '3:Vera', 'Deny');
    await expectRefusal('SSO_DECLINED', 'You declined');

    // A link with the true answer to a sign-in that someone else began.
    const planted = await provider.signIn((await api.beginSso()).url, '3:Vera');
    await visitor.page.goto(`${provider.settings.publicUrl}/sso${planted}`);
    await expectRefusal('SSO_WRONG_STATE', 'not begun in this browser');

    // The provider goes down as the browser comes back, and is still down at the next try.
    await visitor.page.route('**/auth/sso/verify', (route) => {
      provider.tampering = { manner: 'down' };
      return route.continue();
    });
    await useProvider(visitor, '3:Vera');
    await expectRefusal('SSO_PROVIDER_DOWN', 'cannot be reached');
    provider.tampering = { manner: 'down' };
    await visitor.button('Use Club ID').tap();
    await visitor.sees('The sign-in provider cannot be reached');
  });
}
