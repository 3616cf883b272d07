import type { Proof, SpinProof, Witness } from '@cardroom/contracts/api';
import { whyFalseDeal } from './deal-proof.js';
import { isDealSeen, missesDraw, omitsSeenCard } from './seen-deal.js';
import { whyFalseSpin } from './spin.js';

export interface Verdict {
  /**
   * `verified`: the proof holds, for the commitment that was seen and the seed that was sent. `unverified`: nothing
   * is wrong with it, but one of those is missing. `false`: it contradicts itself, or what was seen.
   */
  readonly status: 'verified' | 'unverified' | 'false';
  /** One sentence for the player. */
  readonly reason: string;
}

function commitmentIn(proof: Proof): string {
  return proof.kind === 'roulette' ? proof.commitment : proof.commitment.root;
}

function whyFalse(proof: Proof): string | undefined {
  if (proof.kind === 'roulette') return whyFalseSpin(proof);
  return whyFalseDeal(proof.kind === 'poker' ? proof.gameType : 'HEDGEEM', proof);
}

function isSpinSeen(proof: SpinProof, { wheel = proof.wheel, pocket }: Witness): boolean {
  return wheel === proof.wheel && (pocket === undefined || (pocket === proof.pocket && !proof.refunded));
}

function whyContradicted(proof: Proof, witness: Witness): string | undefined {
  if (witness.commitment !== undefined && witness.commitment !== commitmentIn(proof))
    return 'The proof is for another commitment than the one that you saw.';
  if (proof.kind === 'roulette')
    return isSpinSeen(proof, witness) ? undefined : 'The proof is not of the spin that you saw.';
  return isDealSeen(proof, witness) ? undefined : 'The proof is not of the cards that you saw.';
}

function whyUnverified(proof: Proof, witness: Witness): string | undefined {
  const { commitment, seed, hands, sawEverySeat } = witness;
  if (commitment === undefined) return 'you have no record of the commitment from before the play';
  if (seed === undefined || !proof.seeds.includes(seed)) return 'no seed of yours went into it';
  if (proof.kind === 'roulette' || !hands) return undefined;
  if (!sawEverySeat && hands.length < proof.hands.length) return 'you did not see who was dealt in';
  if (missesDraw(proof, witness)) return 'you did not see every draw';
  return omitsSeenCard(proof, witness) ? 'it leaves out a card that you saw' : undefined;
}

/** Judges a proof by itself, and against what the player noted at the time. One that cannot be read is false. */
export function judge(proof: Proof, witness: Witness = {}): Verdict {
  try {
    const fault = whyFalse(proof) ?? whyContradicted(proof, witness);
    if (fault !== undefined) return { status: 'false', reason: fault };
    const lack = whyUnverified(proof, witness);
    if (lack !== undefined) return { status: 'unverified', reason: `The proof holds, but ${lack}.` };
  } catch {
    return { status: 'false', reason: 'The proof is malformed.' };
  }
  const outcome = proof.kind === 'roulette' ? 'The pocket follows' : 'Your cards follow';
  return {
    status: 'verified',
    reason: `${outcome} from the commitment that you saw and the seed that you sent.`,
  };
}
