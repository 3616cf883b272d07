import { type Check, proofFile, type RoulettePosition, type Subject } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../design/button.js';
import { Dialog, DialogButton } from '../design/dialog.js';
import { Icon } from '../design/icon.js';
import { Notice } from '../design/notice.js';
import { client } from '../state/client.js';
import { download } from '../state/download.js';
import { ensureChecked, numberOf, placeOf, recallLastHand, useLatestCheck } from './checks.js';
import {
  EXPLANATIONS,
  type Game,
  proofFileName,
  reasonWords,
  statusWords,
  stepsOf,
  subjectWords,
} from './fairness-words.js';
import './fair-mark.css';

const RETRY_MS = 2000;
const TONES = { verified: 'gain', unverified: 'plain', false: 'loss' } as const;
const ICONS = { verified: 'shieldTick', unverified: 'shield', false: 'shieldCross' } as const;

/** For the last hand at a table, or for a game under way. */
export function LiveMark({ game, id }: { game: Game; id: string | undefined }): ReactNode {
  useEffect(() => {
    if (game === 'poker' && id !== undefined) recallLastHand(id);
  }, [game, id]);
  return <FairMark game={game} check={useLatestCheck(id)} />;
}

/** For the player's last spin at a table. It says nothing while their latest bets are ones that went back. */
export function SpinMark({ tableId, own }: { tableId: string; own: RoulettePosition }): ReactNode {
  const latest = useLatestCheck(tableId);
  // A spin that ends from now on is checked as it ends.
  const [round] = useState(own.result?.round);
  useEffect(() => {
    if (round !== undefined) ensureChecked({ kind: 'roulette', tableId, round });
  }, [tableId, round]);
  const isOfResult = latest && !own.refund && numberOf(latest.subject) === own.result?.round;
  return <FairMark game="roulette" check={isOfResult || latest?.status === 'false' ? latest : undefined} />;
}

/** Checks a hand, game or spin from the history, against what this browser noted at the time. */
export function usePastCheck(subject: Subject): Check | undefined {
  return useQuery({
    queryKey: ['fairness', subject],
    queryFn: () => client.fairness.check(subject),
    refetchInterval: ({ state }) => (state.data?.isPending ? RETRY_MS : false),
    placeholderData: undefined,
  }).data;
}

export function PastHandMark({ tableId, handNumber }: Omit<Subject & { kind: 'poker' }, 'kind'>): ReactNode {
  return <FairMark game="poker" check={usePastCheck({ kind: 'poker', tableId, handNumber })} />;
}

export function CheckNotice({ check }: { check: Check }): ReactNode {
  return (
    <Notice tone={TONES[check.status]}>
      <b>{statusWords(check)}.</b> {reasonWords(check)}
    </Notice>
  );
}

interface Props {
  game: Game;
  check: Check | undefined;
}

function FairMark({ game, check }: Props): ReactNode {
  const words = check ? statusWords(check) : 'Fairness';
  const label = check ? `${words}: ${subjectWords(check.subject)}` : words;
  return (
    <DialogButton
      tone="quiet"
      size="small"
      data-fair={check?.status ?? 'none'}
      aria-label={label}
      title={label}
      dialog={(close) => <Explanation game={game} check={check} onClose={close} />}
    >
      <Icon name={check ? ICONS[check.status] : 'shield'} />
      <span>{check?.subject.kind === 'roulette' ? label : words}</span>
    </DialogButton>
  );
}

function Explanation({ game, check: latest, onClose }: Props & { onClose: () => void }): ReactNode {
  // It keeps the check that it was opened for, while play goes on behind it.
  const [opened] = useState(latest);
  const isSame =
    opened &&
    latest &&
    placeOf(opened.subject) === placeOf(latest.subject) &&
    numberOf(opened.subject) === numberOf(latest.subject);
  const check = isSame ? latest : (opened ?? latest);
  const { pending, limits } = EXPLANATIONS[game];
  const title = check ? `${subjectWords(check.subject)}: ${statusWords(check).toLowerCase()}` : 'Fairness';
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="guide fair-guide stack tight" tabIndex={0} role="document">
        <Notice tone={check ? TONES[check.status] : 'plain'}>{check ? reasonWords(check) : pending}</Notice>
        <h3>How it works</h3>
        <ol className="bullets">
          {stepsOf(game, check?.proof).map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <h3>What it does not prove</h3>
        <p>{limits}</p>
        {check?.proof && <ProofRecord check={check} />}
      </div>
    </Dialog>
  );
}

export function ProofRecord({ check }: { check: Check }): ReactNode {
  const { commitment, seed } = check.witness;
  return (
    <>
      <h3>Check it yourself</h3>
      <p>
        This page comes from the room too. For a check that does not, save the proof and run{' '}
        <code>cardroom verify</code> on it.
      </p>
      {commitment && (
        <dl>
          <dt>Commitment</dt>
          <dd>{commitment}</dd>
          <dt>Your seed</dt>
          <dd>{seed}</dd>
        </dl>
      )}
      <Button icon="download" onClick={() => download(proofFileName(check.subject), proofFile(check))}>
        Save the proof
      </Button>
    </>
  );
}
