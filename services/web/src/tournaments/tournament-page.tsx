import type { TournamentView } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { useHasRole } from '../account/roles.js';
import { shortChips } from '../chips/amounts.js';
import { LinkButton } from '../design/button.js';
import { Icon } from '../design/icon.js';
import { Page, Stat } from '../design/page.js';
import { Panel } from '../design/panel.js';
import { Segments } from '../design/segments.js';
import { useMe } from '../state/client.js';
import { SeasonLink } from '../seasons/season-link.js';
import { Callout } from './callout.js';
import { Countdown } from './countdown.js';
import { Talks } from './deals/talks.js';
import { FormatBadges } from './format-badges.js';
import { HaltBadge } from './halt-badge.js';
import { HandForHandBanner } from './hand-for-hand-banner.js';
import { HostCallout, InviteButton } from './hosting.js';
import { withInvite } from './invitation.js';
import { Prizes } from './prizes.js';
import { Registration } from './registration.js';
import { Standings } from './standings.js';
import { StatusBadge } from './status-badge.js';
import { Structure } from './structure.js';
import { startWords } from './tournament-list.js';
import { blindsWords, costWords, gameWords, kindWords, levelName } from './tournament-words.js';
import './tournament-page.css';

const TABS = { standings: 'Standings', structure: 'Structure', prizes: 'Prizes' };

export function TournamentPage({ view }: { view: TournamentView }): ReactNode {
  const [tab, setTab] = useState<keyof typeof TABS>('standings');
  const { id, clock, status } = view;
  const isHost = useMe()?.id === view.hostId;
  const isDirector = useHasRole('director');
  const isGathering = isHost && status === 'registering';
  return (
    <Page
      title={view.name}
      actions={
        <>
          {view.isPrivate && view.isRegistrationOpen && !isGathering && <InviteButton id={id} />}
          {view.mode === 'live' && status !== 'cancelled' && (
            <LinkButton tone="primary" href={`/tournaments/${id}/seat`}>
              Your seat
            </LinkButton>
          )}
          <LinkButton href={withInvite(`/tournaments/${id}/clock`, id)}>
            <Icon name="clock" /> Room clock
          </LinkButton>
          {(isDirector || isHost) && (
            <LinkButton href={`/director/${id}`}>{isHost ? 'Host' : 'Director'}’s console</LinkButton>
          )}
        </>
      }
    >
      <p className="tournament-lead cluster">
        <StatusBadge tournament={view} />
        {clock.haltedBy && <HaltBadge clock={clock} />}
        {kindWords(view)} · {gameWords(view)} · {startWords(view)}
      </p>
      <FormatBadges tournament={view} />
      {isGathering && <HostCallout view={view} />}
      {view.seasonId && <SeasonLink id={view.seasonId} />}
      {view.round && <HandForHandBanner round={view.round} />}
      {view.mode === 'online' && <Registration view={view} />}
      {view.mode === 'live' && status === 'registering' && (
        <Callout
          title="Played in person"
          detail="The director enters each player at the venue. The buy-in does not come from your wallet."
        />
      )}
      {view.mode === 'online' && view.talks && (
        <Panel title="Talks of a deal">
          <Talks id={id} talks={view.talks} />
        </Panel>
      )}
      <div className="tournament-stats">
        {status !== 'cancelled' && <Stat label="Prize pool">{shortChips(view.prizePool)}</Stat>}
        {status === 'running' ? (
          <>
            <Stat label="Players left">
              {shortChips(view.playersLeft)} of {shortChips(view.players)}
            </Stat>
            <Stat label={clock.level.isBreak ? 'Now' : levelName(clock.level)}>
              {clock.level.isBreak ? 'Break' : blindsWords(view, clock.level)}
            </Stat>
            <Stat label={clock.status === 'paused' ? 'Clock stopped' : 'Next level in'}>
              <Countdown clock={clock} />
            </Stat>
          </>
        ) : (
          <>
            <Stat label="Players">{shortChips(view.players)}</Stat>
            <Stat label="Buy-in">{costWords(view)}</Stat>
            <Stat label="Starting stack">{shortChips(view.startingStack)}</Stat>
          </>
        )}
      </div>
      <section className="stack">
        <div className="cluster">
          <Segments label="Show" options={TABS} value={tab} onChange={setTab} />
        </div>
        {tab === 'standings' && <Standings view={view} />}
        {tab === 'structure' && <Structure view={view} />}
        {tab === 'prizes' && <Prizes view={view} />}
      </section>
    </Page>
  );
}
