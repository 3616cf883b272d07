import { execFileSync } from 'node:child_process';
import { type Browser, chromium } from 'playwright-core';
import { findChromium } from '../support/chromium.js';
import { examplesIn } from '../support/manual.js';
import { ROOT } from '../support/root.js';

/** Each example in the manual, with what the comments after its `console.log` lines say that it prints. */
const EXAMPLES = examplesIn('js')
  .filter(({ source }) => source.includes('cardroom/poker'))
  .map(({ source }) => ({
    source,
    printed: [...source.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)].map(([, line]) => line),
  }));

const BUNDLE = `
  import { build } from 'vite';
  const lib = { entry: 'exports/poker.js', formats: ['es'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  process.stdout.write(output[0].code);`;

const EVERY_GAME = `
  import { PokerEngine } from 'cardroom/poker';
  const engine = new PokerEngine({ gameType: 'MIXED_GAME', handsPerVariant: 1, smallBlind: 5, bigBlind: 10 });
  for (const seat of [0, 1, 2]) engine.sit(seat, 'p' + seat, 'Player ' + seat, 1000);
  for (let hand = 0; hand < 7; hand++) {
    for (let state = engine.act({ type: 'DEAL' }); state.actionTo !== null; ) {
      state = engine.act({ type: state.legalActions[1].type, playerId: 'p' + state.actionTo });
    }
    const chips = engine.state.players.reduce((sum, player) => sum + (player?.stack ?? 0), 0);
    console.log(engine.history({ format: 'phh' }).match(/variant = .(.*)./)[1], engine.state.street, chips);
  }`;

function inNode(source: string): string {
  return execFileSync(process.execPath, ['--input-type=module', '--eval', source], {
    cwd: ROOT,
    encoding: 'utf8',
    env: { ...process.env, FORCE_COLOR: '0' },
    maxBuffer: 2 ** 24,
  });
}

let browser: Browser;
let bundle: string;

beforeAll(async () => {
  bundle = inNode(BUNDLE);
  browser = await chromium.launch({ executablePath: await findChromium(), args: ['--disable-gpu'] });
}, 600_000);
afterAll(() => browser?.close());

/** A blank page has no network and is no secure context, so the engine gets the least that a browser gives. */
async function inChromium(source: string): Promise<string[]> {
  const page = await browser.newPage();
  const printed: string[] = [];
  page.on('console', (message) => printed.push(message.text()));
  // As text, since the test's own compiler would turn `import()` into `require()`.
  await page.evaluate(`(() => {
    const urlOf = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
    const engine = urlOf(${JSON.stringify(bundle)});
    return import(urlOf(${JSON.stringify(source)}.replace('cardroom/poker', engine))).then(() => undefined);
  })()`);
  await page.close();
  return printed;
}

test.each(EXAMPLES)(
  "the manual's example %# prints what it says, in Node and in Chromium",
  async ({ source, printed }) => {
    expect(printed).not.toEqual([]);
    expect(inNode(source).trim().split('\n')).toEqual(printed);
    expect(await inChromium(source)).toEqual(printed);
  },
);

test('every variant is played to a showdown and written down in Chromium', async () => {
  const codes = ['NT', 'PO', 'PO5', 'PO/8', 'NS', 'F7S', 'F7S/8'];
  expect(await inChromium(EVERY_GAME)).toEqual(codes.map((code) => `${code} SHOWDOWN 3000`));
});
