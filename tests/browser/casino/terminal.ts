import { colorOf, neighborsOf } from '@cardroom/client';
import { cardroom, scratch, until } from '../../support/index.js';
import { PseudoTerminal } from '../fixtures/pseudo-terminal.js';
import { ONE_SPIN, openRoulette, UNHURRIED } from '../fixtures/roulette-tables.js';
import type { Site } from '../fixtures/site.js';

const CONTROL_C = '\x03';

export function terminal(site: Site): void {
  const terminals: PseudoTerminal[] = [];
  let state: ReturnType<typeof scratch>;
  const open = (args: string[], env: NodeJS.ProcessEnv = {}) => {
    const where = ['--data', site.platform.data];
    terminals.push(
      new PseudoTerminal(['roulette', ...args, ...where], { XDG_STATE_HOME: state.folder, ...env }),
    );
    return terminals.at(-1)!;
  };
  beforeEach(() => void (state = scratch()));
  afterEach(() => {
    terminals.splice(0).forEach((each) => each.close());
    return state.reaper.reap();
  });

  test('a new guest bets, reads the table, and is refunded by Ctrl-C, in color and Unicode', async () => {
    const { id } = await openRoulette(site, { ...UNHURRIED, name: 'Salon privé', racetrack: true });
    const tty = open([id], { LANG: 'en_US.UTF-8' });
    await tty.shows('Your name:');
    tty.type('Terminal Tess');
    expect(await tty.shows('Place your bets.')).toMatch(
      /Balance: 10,000\nSalon privé \| Limits 1-10000 \| 1\/100 seated \| betting\n\n╭ Tracker.*Voisins du Zéro.*1to12.*bet <amount> on <target>/s,
    );
    expect(tty.raw).toContain('48;5;17m');

    for (const [typed, answer] of [
      ['bet 10 on split 1 2', 'Bet placed: 10 on split 1/2.'],
      ['BET 90 on Voisins du Zéro', 'Bet placed: 90 on voisins.'],
      ['bet 10 on split 1 3', 'A split is two numbers that share an edge'],
      ['bet 20,000 on red', /10,?000/],
      ['undo', 'Off the table: 90 on voisins.'],
      ['help racetrack', 'For the number alone, bet on "0".'],
      ['sitout', 'You are sitting out.'],
    ] as const) {
      tty.type(typed);
      expect(await tty.shows(answer)).not.toContain('Tracker');
    }
    tty.press('table r\t');
    await tty.shows('> table rules');
    tty.type('');
    expect(await tty.shows('A call bet pays')).toMatch(/Tracker.*Straight up +│ 1 +│ 35:1 +│ +2\.70%/s);

    tty.press(CONTROL_C);
    expect(await tty.shows('Goodbye.')).toMatch(/Off the table: 10 on split 1\/2\..*Balance: 10,000/s);
    expect(await tty.exitCode).toBe(0);

    // The next visit remembers the guest.
    const listed = await cardroom(['roulette', '--list', '--url', site.platform.url], {
      XDG_STATE_HOME: state.folder,
    });
    expect(listed).toMatchObject({ code: 0, stdout: expect.stringContaining('cardroom roulette american') });
  });

  test('an account plays a spin, rebets and stops, and a spectator sees the same pocket, in plain ASCII', async () => {
    const [table, player] = await Promise.all([
      openRoulette(site, { ...ONE_SPIN, resultMs: 300, wheel: 'double' }),
      site.guest(),
    ]);
    await player.register('Terminal Tom', 'a long passphrase');
    const tty = open([table.id, '--watch', '--name', 'Terminal Tom'], { NO_COLOR: '1', LANG: 'C' });
    const spectator = open([table.id, '--watch', '--name', 'Terminal Sam', '--no-color', '--ascii']);
    await tty.shows('Its password:');
    tty.type('a long passphrase');
    await Promise.all([tty, spectator].map((each) => each.shows('The next bet starts a spin.')));

    tty.press('bet 100 on red\rsitout\rbal');
    const round = await tty.shows('100 on red  ');
    await tty.shows('The next bet starts a spin.');
    const { lastSpin } = await player.api.rouletteTable({ id: table.id });
    const pocket = lastSpin!.pocket;
    const cards = new RegExp(
      neighborsOf('double', pocket, 2)
        .map((each) => `\\| +${each} +\\|`)
        .join(' '),
    );
    expect(round).toMatch(/No more bets\.\n\n {4}BBRRGRRBB\n/);
    expect(round).toMatch(cards);
    expect(round).toMatch(
      colorOf(pocket) === 'red'
        ? /WIN \+100\n {2}100 on red {2}\+100$/
        : /LOSS -100\n {2}100 on red {2}-100$/,
    );
    expect(await spectator.shows(cards)).not.toMatch(/WIN|LOSS|100 on/);

    // What was half typed during the spin is still there.
    await tty.shows(/> bal$/);
    tty.press('ance\rrebet\rstop\r');
    expect(await tty.shows('Goodbye.')).toMatch(
      /Bet placed: 100 on red\..*leave after this spin.*(WIN|LOSS) /s,
    );
    expect(await tty.exitCode).toBe(0);
    const { history } = await until(async () => {
      const view = await player.api.rouletteTable({ id: table.id });
      return view.own.seat === null && view;
    });
    const balance = history.reduce((sum, each) => sum + (colorOf(each) === 'red' ? 100 : -100), 10_000);
    expect(history).toHaveLength(2);
    expect(tty.text).toContain(`Balance: ${balance.toLocaleString('en')}\nGoodbye.`);
    expect(tty.text.match(/Spin \d+ verified\./g)).toHaveLength(2);
    expect(tty.raw).not.toMatch(/passphrase|[\u0080-\uffff]|\[[\d;]*m/);

    await table.close();
    await spectator.shows('This table is closed.');
    expect(await spectator.exitCode).toBe(0);
  });
}
