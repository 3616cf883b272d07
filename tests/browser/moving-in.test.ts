import { until } from '../support/index.js';
import { PHONE, Site } from './fixtures/site.js';
import type { Visitor } from './fixtures/visitor.js';
import { importByPage, memberFile, readLinks } from './members/importing.js';

const MEMBERS = 200;
const CHIPS = 5000;
const FIRST_DEPOSIT = 700;
const [FORGETFUL, LEAVING] = ['Zoë Family 7', 'Zoë Family 200'];

const site = new Site();

beforeAll(() => site.open({ production: true }), 600_000);
afterAll(() => site.close());

/** Each browser reaches the room through a port of its own, so a link is opened by its path. */
function pathOf(link: string): string {
  const { pathname, hash } = new URL(link);
  return pathname + hash;
}

async function signIn(visitor: Visitor, name: string, password: string): Promise<void> {
  await visitor.field('Your name').fill(name);
  await visitor.field('Password').fill(password);
  await visitor.button('Sign in to your account').click();
}

async function setPassword(link: string, password: string): Promise<Visitor> {
  const member = await site.visit(pathOf(link), undefined, PHONE);
  await member.field('New password').fill(password);
  await member.button('Set password').click();
  await member.sees(`You are signed in as ${FORGETFUL}`);
  await member.link('Go to the lobby').click();
  await member.page.getByRole('banner').getByText('5,000').waitFor();
  return member;
}

async function manage(admin: Visitor, name: string): Promise<void> {
  await admin.page.goto(`/admin/players?search=${encodeURIComponent(name)}`);
  await admin.button(`Manage ${name}`).click();
}

/** An invited member comes with no chips, is told whom to ask, and gets them from the Players tab. */
async function inviteAndFund(owner: Visitor): Promise<void> {
  await owner.page.goto('/admin/players');
  await owner.button('New invitation').click();
  await owner.confirm('Make the invitation');
  const member = await site.visit(
    pathOf(await owner.field('Invitation link').inputValue()),
    undefined,
    PHONE,
  );
  await member.field('Your name').fill('Newcomer');
  await member.field('Password').fill('new to the club');
  await member.button('Create account').click();
  const advice = member.page.getByText('Your wallet is empty. To get chips, ask the room’s staff');
  await advice.waitFor();

  await manage(owner, 'Newcomer');
  await owner.confirm('Deposit');
  await owner.field('Chips').fill(String(FIRST_DEPOSIT));
  await owner.field('Reference').fill('IN-1');
  await owner.field('Reason').fill('Welcome');
  await owner.submit('Post the deposit');
  await advice.waitFor({ state: 'detached' });

  // The offer of recovery codes is still above the game.
  await member.goTo('Casino');
  await member.link(/HedgeEm/).click();
  await member.button('Show my recovery codes').waitFor();
  const deal = (await member.button('Deal').boundingBox())!;
  expect(deal.y + deal.height).toBeLessThanOrEqual(PHONE.viewport.height);
}

test('a club moves into a new production room on the pages alone', async () => {
  const printed = await until(() => /\S+\/setup#\S+/.exec(site.platform.output()));
  const owner = await site.visit(pathOf(printed[0]));
  await owner.field('Your name').fill('Founder');
  await owner.field('Password').fill('the owner’s password');
  await owner.button('Create the admin’s account').click();
  await owner.link('Go to the room’s settings').click();

  await owner.button('Players').click();
  await importByPage(owner, await memberFile(MEMBERS, CHIPS), MEMBERS);
  const links = await readLinks(owner);
  expect(new Set(links.map(({ link }) => link)).size).toBe(MEMBERS);

  const oldPhone = await setPassword(links.find(({ name }) => name === FORGETFUL)!.link, 'soon forgotten');
  const newPhone = await site.visit('/', undefined, PHONE);
  await signIn(newPhone, FORGETFUL, 'was it this one');
  await newPhone.sees('The name or the password is wrong.');
  await manage(owner, FORGETFUL);
  await owner.button(`Reset link for ${FORGETFUL}`).click();
  await owner.button(/^Make a (new )?link$/).click();
  await setPassword(await owner.field('Link').inputValue(), 'written down this time');
  await oldPhone.sees(`Your session as ${FORGETFUL} has ended`);
  await signIn(newPhone, FORGETFUL, 'written down this time');
  await newPhone.button('Settings').waitFor();

  await inviteAndFund(owner);

  await manage(owner, LEAVING);
  await owner.button(`Erase ${LEAVING}`).click();
  await owner.sees('5,000 chips in the wallet');
  await owner.page.goto('/finance/accounts');
  await owner.field('Player or account').fill(LEAVING);
  await owner.button('Open statement').click();
  await owner.button('Withdraw').click();
  await owner.field("Player's name or id").fill(LEAVING);
  await owner.field('Chips').fill(String(CHIPS));
  await owner.field('Reference').fill('OUT-1');
  await owner.field('Reason').fill(`${LEAVING} has left the club`);
  await owner.confirm('Post the withdrawal');
  await owner.sees('has left the club · OUT-1');
  const statement = owner.page.url();
  await manage(owner, LEAVING);
  await owner.button(`Erase ${LEAVING}`).click();
  await owner.field('I want this account erased').check();
  await owner.confirm('Erase for good');
  await owner.sees('The account is erased.');

  await owner.page.goto(statement);
  await owner.sees(/Erased member \w+ has left the club/);
  expect(await owner.page.locator('body').innerText()).not.toContain(LEAVING);
  await (await site.visit(pathOf(links.at(-1)!.link))).sees('This link does not work.');

  await owner.page.goto('/finance/reconciliation');
  await owner.button('Reconcile from the start').click();
  await owner.sees('The books balance');
  await owner.button("Day's close").click();
  await owner.button('All time').click();
  await owner.sees((CHIPS * (MEMBERS - 1) + FIRST_DEPOSIT).toLocaleString('en'));
  expect(await site.clear()).toEqual([]);
}, 300_000);
