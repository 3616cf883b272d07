import { TournamentCommand, type TournamentEvent } from '@cardroom/contracts/seating';
import { type AggregateKind, type Host, Keyring, type Log, type Step } from '@cardroom/event-log';
import type { Bus, LogRuntime } from '@cardroom/service-kit';
import {
  assertSound,
  deciderWith,
  lateRefusalIn,
  OWN_COMMANDS,
  presenterWith,
  type Tournament,
  TOURNAMENT_STATE_VERSION,
  type TournamentState,
  type Uptime,
} from '@cardroom/tournament';
import type { SeasonStore } from '../seasons/season-store.js';
import type { UptimeMonitor } from '../uptime/uptime-monitor.js';
import { stepsOf } from './steps.js';

export type TournamentHost = Host<TournamentState, TournamentCommand, TournamentEvent>;

const WAKE: TournamentCommand = { command: { $case: 'wake', value: {} } };

/** A tournament, as the host runs it. Every command first takes account of outages, so a wake also resumes. */
export function tournamentKind(
  bus: Bus,
  seasons: SeasonStore,
  uptimeNow: () => Uptime,
): AggregateKind<TournamentState, TournamentCommand, TournamentEvent> {
  // The steps are cached for each state, because everyone who waits for a step asks for them after every commit.
  const stepsAt = new WeakMap<Tournament, Step<TournamentCommand>[]>();
  return {
    decider: deciderWith(uptimeNow),
    presenter: presenterWith(() => ({ nowMs: Date.now(), uptime: uptimeNow() })),
    commands: TournamentCommand,
    stateVersion: TOURNAMENT_STATE_VERSION,
    check: assertSound,
    wake: WAKE,
    resume: WAKE,
    afterLoss: { command: { $case: 'afterLoss', value: {} } },
    isSelfGuarded: ({ command }) => command !== undefined && OWN_COMMANDS.includes(command.$case),
    openSteps: (_, tournament) => {
      if (!tournament) return [];
      const steps = stepsAt.get(tournament) ?? stepsOf(bus, seasons, tournament);
      stepsAt.set(tournament, steps);
      return steps;
    },
    lateRefusalIn,
  };
}

export async function hostTournaments(
  runtime: LogRuntime,
  log: Log<TournamentEvent>,
  bus: Bus,
  seasons: SeasonStore,
  monitor: UptimeMonitor,
): Promise<TournamentHost> {
  const kind = tournamentKind(bus, seasons, () => monitor.uptime);
  // A tournament has no secret, so this service holds no key.
  const host = await runtime.host(log, kind, new Keyring());
  await monitor.start(() => host.resumeAll());
  return host;
}
