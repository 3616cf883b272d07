import { startPlatform } from '../../support/index.js';
import type { Release } from '../releases.js';
import { ask, type Company, dismiss, gather, type Question } from './company.js';
import { Evening } from './evening.js';
import type { Fact, Facts } from './facts.js';
import { finishPlay } from './finish-play.js';

/** These depend on when the room is opened again. */
const PASSING = ['deadline', 'since', 'endedAt', '_seq'];

async function factsFrom(company: Company, questions: Question[], passing: string[]): Promise<Fact[]> {
  const facts: Fact[] = [];
  for (const question of questions) {
    // A casino game's version counts its commits, and an outage adds one.
    const left = question[1].startsWith('hedgeEmGame') ? [...passing, 'version'] : passing;
    const text = JSON.stringify(await ask(company, question), (key, value) =>
      left.includes(key) ? undefined : value,
    );
    facts.push({ question, answer: JSON.parse(text) });
  }
  return facts;
}

/** Runs a room, backs it up in mid-play, and then plays on to see how that ends. */
export async function recordRoom(release: Release): Promise<void> {
  const platform = await startPlatform();
  let company: Company | undefined;
  try {
    company = await gather(platform, 'register');
    const evening = new Evening(platform, company);
    const games = await evening.play();
    const history = await factsFrom(company, evening.history, []);
    const underWay = await factsFrom(company, evening.underWay, PASSING);

    const { code, stderr } = await platform.cli('backup', release.backup);
    if (code !== 0) throw new Error(stderr);
    const { phase, round } = await company.Flo.api.rouletteTable({ id: games.roulette });
    if (phase !== 'spinning' || round !== games.round)
      throw new Error('The spin was over before the backup was. Try again when the machine is less busy.');

    dismiss(company);
    company = await gather(platform, 'login');
    await finishPlay(company, games);
    const ending = await factsFrom(company, evening.ending, PASSING);
    release.write('facts', {
      games,
      snapshots: evening.snapshots,
      history,
      underWay,
      ending,
    } satisfies Facts);
  } finally {
    dismiss(company);
    await platform.stop();
  }
}
