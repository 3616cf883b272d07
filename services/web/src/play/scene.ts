import type { TableStep, TableView } from '@cardroom/client';
import { type Flight, flightsOf } from './flights.js';
import { type Line, narrate } from './narration.js';

const LINES_MAX = 200;
const FLIGHTS_MAX = 24;

/** What is on screen, which may be a little behind the table. */
export interface Scene {
  view: TableView;
  flights: readonly Flight[];
  lines: readonly (Line & { id: number })[];
  /** By seat: what the viewer knows to have been thrown away in this hand. */
  discards: Readonly<Record<number, readonly string[]>>;
}

export function openingScene(view: TableView): Scene {
  return { view, flights: [], lines: [], discards: {} };
}

export function nextScene(scene: Scene | null, step: TableStep): Scene {
  const { flights, lines, discards } = scene ?? openingScene(step.view);
  const firstId = (lines.at(-1)?.id ?? 0) + 1;
  const told = narrate(step, scene?.view ?? null).map((line, index) => ({ ...line, id: firstId + index }));
  const isSameHand = scene?.view.handNumber === step.view.handNumber;
  const { message } = step;
  const thrown = message.type === 'hole_cards' && { [message.seat]: message.discarded ?? [] };
  return {
    view: step.view,
    discards: { ...(isSameHand && discards), ...thrown },
    flights: [...(isSameHand ? flights : []), ...flightsOf(message)].slice(-FLIGHTS_MAX),
    lines: told.length > 0 ? [...lines, ...told].slice(-LINES_MAX) : lines,
  };
}
