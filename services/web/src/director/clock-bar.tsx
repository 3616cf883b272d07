import type { TournamentView } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { counted } from '../chips/amounts.js';
import { SendButton } from '../design/button.js';
import { Confirm, ConfirmButton } from '../design/confirm.js';
import { DialogButton } from '../design/dialog.js';
import { ChipsField, FieldRow, SelectField } from '../design/field.js';
import { numberOf } from '../design/form.js';
import { client } from '../state/client.js';
import { Countdown, TimeLeft } from '../tournaments/countdown.js';
import { HaltBadge } from '../tournaments/halt-badge.js';
import { levelName, levelWords, remainingMs } from '../tournaments/tournament-words.js';
import { useEntry } from '../tournaments/use-tournament.js';
import { ClockLinkButton } from './clock-link-button.js';
import { useIsPlayingHost } from './playing-host.js';
import { SeatLinkButton } from './seat-link-button.js';

export function ClockBar({ view }: { view: TournamentView }): ReactNode {
  const { id, clock, handForHand, status, mode } = view;
  const { level, nextLevel } = clock;
  const { api } = client;
  const isPlayingHost = useIsPlayingHost(view);
  const isOut = useEntry(id)?.status === 'finished';
  // A host who is playing may end only their own pause, and may open talks of a deal only while they are still in.
  const mayResume = clock.isPausedByDirector && (!isPlayingHost || clock.resumesAt !== null);
  const mayOpenTalks = view.mayDeal && !(isPlayingHost && isOut);
  const directsPlay = mode === 'live' || (status === 'running' && !isPlayingHost);
  const playersNeeded = mode === 'online' && status === 'registering' ? view.minPlayers - view.players : 0;
  return (
    <section className="clock-bar cluster surface" aria-label="Clock">
      <Countdown clock={clock} />
      <div>
        <p>
          <strong>
            {levelName(level)}
            {!level.isBreak && ` · ${levelWords(view, level)}`}
          </strong>{' '}
          <HaltBadge clock={clock} />
        </p>
        <p className="soft">{nextLevel ? `Next: ${levelWords(view, nextLevel)}` : 'The last level'}</p>
        {playersNeeded > 0 && <p className="soft">It needs {counted(playersNeeded, 'more player')}.</p>}
        {clock.resumesAt !== null && (
          <p className="soft">
            The pause ends by itself in <TimeLeft until={clock.resumesAt} />.
          </p>
        )}
      </div>
      <div className="cluster">
        <a className="button" href={`/tournaments/${id}/clock`} target="_blank">
          Room clock
        </a>
        <ClockLinkButton id={id} />
        {mode === 'live' && <SeatLinkButton id={id} />}
      </div>
      <div className="cluster">
        {clock.status === 'not_started' && (
          <ConfirmButton
            label="Start"
            icon="play"
            tone="primary"
            disabled={playersNeeded > 0}
            title="Start the tournament?"
            action="Start now"
            onSubmit={() => api.startTournament({ id })}
          >
            <p>
              {mode === 'live'
                ? 'The clock begins to run. You can go on entering and seating players.'
                : `Seats are drawn for ${counted(view.players, 'player')}, and the cards are dealt.`}
            </p>
          </ConfirmButton>
        )}
        {clock.status !== 'not_started' && !clock.isPausedByDirector && !handForHand && !view.talks && (
          <SendButton icon="pause" send={() => api.pauseClock({ id })}>
            Pause
          </SendButton>
        )}
        {mayResume && (
          <SendButton icon="play" tone="primary" send={() => api.resumeClock({ id })}>
            Resume
          </SendButton>
        )}
        {clock.status !== 'not_started' && !isPlayingHost && (
          <DialogButton dialog={(close) => <SetClockDialog view={view} onClose={close} />}>
            Set clock
          </DialogButton>
        )}
        {directsPlay && (handForHand || view.mayHaveBubble) && (
          <SendButton
            aria-pressed={handForHand}
            send={() => api.setHandForHand({ id, enabled: !handForHand })}
          >
            {handForHand ? 'End hand-for-hand' : 'Hand-for-hand'}
          </SendButton>
        )}
        {mayOpenTalks && <SendButton send={() => api.openDealTalks({ id })}>Talk of a deal</SendButton>}
      </div>
    </section>
  );
}

function SetClockDialog({ view, onClose }: { view: TournamentView; onClose: () => void }): ReactNode {
  const { id, levels, clock } = view;
  const [{ levelIndex, seconds }, choose] = useState(() => ({
    levelIndex: clock.levelIndex,
    seconds: Math.ceil(remainingMs(clock, client.clock.now()) / 1000),
  }));
  const options = levels.map((level, at) => [at, `${levelName(level)}: ${levelWords(view, level)}`] as const);
  const set = (data: FormData): Promise<unknown> => {
    const left = (numberOf(data, 'minutes') ?? 0) * 60 + (numberOf(data, 'seconds') ?? 0);
    return client.api.setClock({ id, levelIndex, remainingMs: left * 1000 });
  };
  return (
    <Confirm title="Set the clock" action="Set the clock" onSubmit={set} onClose={onClose}>
      <SelectField
        label="Level"
        name="levelIndex"
        options={Object.fromEntries(options)}
        value={levelIndex}
        onChange={(at) => choose({ levelIndex: Number(at), seconds: levels[Number(at)]?.seconds ?? 0 })}
      />
      <FieldRow key={levelIndex}>
        <ChipsField
          label="Minutes left"
          name="minutes"
          data-field="remainingMs"
          max={1440}
          defaultValue={Math.floor(seconds / 60)}
        />
        <ChipsField label="Seconds" name="seconds" max={59} defaultValue={seconds % 60} />
      </FieldRow>
    </Confirm>
  );
}
