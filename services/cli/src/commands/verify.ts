import { IN_PLAIN_WORDS } from '@cardroom/contracts';
import type { Proof, Witness } from '@cardroom/contracts/api';
import type { Verdict } from '@cardroom/fairness';
import { type Command, InvalidArgumentError } from 'commander';
import { readTextFile } from '../text-file.js';

const FILE_BYTES_MAX = 2 ** 20;

type Own = Pick<Witness, 'commitment' | 'seed'>;

function hexDigits(count: number): (text: string) => string {
  return (text) => {
    if (text.length === count && /^[0-9a-f]*$/i.test(text)) return text.toLowerCase();
    throw new InvalidArgumentError(`It takes ${count} hex digits.`);
  };
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('check a saved proof of a hand, a HedgeEm game or a spin, offline; exit 1 if it is false')
    .argument('<file>', 'the proof, or - for standard input')
    .option('--commitment <hex>', 'the commitment that you saw before the play', hexDigits(64))
    .option('--seed <hex>', 'the seed that you sent', hexDigits(32))
    .option('--json', 'as JSON')
    .action(async (file: string, { json, ...own }: Own & { json?: true }) => {
      const { judge } = await import('@cardroom/fairness');
      const { proof, witness } = await readProof(file);
      const verdict = judge(proof, { ...witness, ...own });
      console.log(json ? JSON.stringify(verdict) : describe(proof, verdict));
      // With --seed the user asks whether their seed was used, so a proof without it fails.
      const lacksSeed = own.seed !== undefined && !proof.seeds.includes(own.seed);
      process.exitCode = verdict.status === 'false' || lacksSeed ? 1 : 0;
    });
}

async function readProof(file: string): Promise<{ proof: Proof; witness: Witness | undefined }> {
  const { Proof, Witness } = await import('@cardroom/contracts/api');
  const { z } = await import('zod');
  const text = await readTextFile(file, FILE_BYTES_MAX);
  let saved: unknown;
  try {
    saved = JSON.parse(text);
  } catch {
    throw new Error('This is not a proof: it is not JSON.');
  }
  const read = Proof.and(z.object({ witness: Witness.optional() })).safeParse(saved, IN_PLAIN_WORDS);
  if (read.success) return { proof: read.data, witness: read.data.witness };
  const [issue] = read.error.issues;
  throw new Error(`This is not a proof. ${issue?.path.join('.') || 'The file'}: ${issue?.message ?? ''}`);
}

function contentsOf(proof: Proof): string[] {
  if (proof.kind === 'roulette') {
    const pocket = proof.refunded
      ? `Refunded; the pocket would have been ${proof.pocket}`
      : `Pocket ${proof.pocket}`;
    return [
      `Spin ${proof.round} at ${proof.tableId}, ${proof.wheel} zero`,
      pocket,
      `Commitment ${proof.commitment}`,
    ];
  }
  const isPoker = proof.kind === 'poker';
  return [
    isPoker
      ? `Hand ${proof.handNumber} at ${proof.tableId}, ${proof.gameType}`
      : `HedgeEm game ${proof.gameId}`,
    ...proof.hands.map(
      ({ seat, cards }) =>
        `${isPoker ? 'Seat' : 'Hand'} ${seat}: ${cards.map((each) => each?.card ?? '??').join(' ')}`,
    ),
    ...(proof.board.length > 0 ? [`Board: ${proof.board.map(({ card }) => card).join(' ')}`] : []),
    ...(proof.secondBoard
      ? [`Second board: ${proof.secondBoard.cards.map(({ card }) => card).join(' ')}`]
      : []),
    `Commitment ${proof.commitment.root} (${proof.commitment.deck} deck)`,
  ];
}

function describe(proof: Proof, { status, reason }: Verdict): string {
  const verdict = { verified: `VERIFIED. ${reason}`, unverified: reason, false: `FALSE. ${reason}` }[status];
  return [...contentsOf(proof), `Seeds: ${proof.seeds.length}`, '', verdict].join('\n');
}
