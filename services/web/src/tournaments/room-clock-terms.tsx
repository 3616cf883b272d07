import type { ClockFace } from '@cardroom/client';
import type { ReactNode } from 'react';
import { shortChips } from '../chips/amounts.js';
import { Facts } from '../design/facts.js';
import { Countdown } from './countdown.js';

/** From the end of the level in play to the end of the one at `index`. */
function msThrough({ levels, clock }: ClockFace, index: number): number {
  return levels.slice(clock.levelIndex + 1, index + 1).reduce((sum, { seconds }) => sum + seconds * 1000, 0);
}

function term(value: string, note: ReactNode): ReactNode {
  return (
    <>
      {value} <small>{note}</small>
    </>
  );
}

function offerWords({ chips, cost }: NonNullable<ClockFace['addOn']>): string {
  return `${shortChips(chips)} for ${shortChips(cost)}`;
}

function rebuyTerm(face: ClockFace): ReactNode {
  const { rebuy, isRebuyOpen, rebuys, levels, clock } = face;
  if (!rebuy) return undefined;
  if (!isRebuyOpen && clock.status !== 'not_started') return term('Closed', `${shortChips(rebuys)} taken`);
  const last = levels.findIndex(({ number }) => number === rebuy.throughLevel);
  // The last level has no end to count down to.
  const hasEnd = last >= 0 && last < levels.length - 1;
  return term(
    offerWords(rebuy),
    <>
      Through level {rebuy.throughLevel}
      {hasEnd && (
        <>
          , <Countdown clock={clock} plusMs={msThrough(face, last)} /> left
        </>
      )}
      {` · ${shortChips(rebuys)} taken`}
    </>,
  );
}

function addOnTerm({ addOn, isAddOnOpen, addOnLevelIndex, addOns, levels, clock }: ClockFace): ReactNode {
  if (!addOn) return undefined;
  const taken = `${shortChips(addOns)} taken`;
  if (isAddOnOpen) return term(offerWords(addOn), `Now, until this break ends · ${taken}`);
  if (addOnLevelIndex === null || addOnLevelIndex <= clock.levelIndex) return term('Closed', taken);
  return term(offerWords(addOn), `In the break after level ${levels[addOnLevelIndex - 1]?.number ?? ''}`);
}

/** What can be bought and until when, and what a knockout is worth. A freezeout shows nothing. */
export function ClubTerms({ face, className }: { face: ClockFace; className: string }): ReactNode {
  const { rebuy, addOn, bounty } = face;
  if (!rebuy && !addOn && !bounty) return null;
  const facts = {
    Rebuys: rebuyTerm(face),
    'Add-on': addOnTerm(face),
    Bounty: bounty
      ? term(shortChips(bounty.amount), bounty.progressive ? 'Progressive' : 'For each knockout')
      : undefined,
  };
  return <Facts className={className} facts={facts} />;
}
