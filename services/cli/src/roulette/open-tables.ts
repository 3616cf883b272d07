import { type CardroomClient, everyItem, type RouletteView } from '@cardroom/client';
import { overview } from './displays/words.js';
import { type Line, line, toned } from './text/line.js';

export async function openTables(client: CardroomClient): Promise<RouletteView[]> {
  const views: RouletteView[] = [];
  for await (const view of everyItem((cursor) => client.api.rouletteTables({ cursor }))) views.push(view);
  return views;
}

export function tableList(views: readonly RouletteView[]): Line[] {
  if (views.length === 0) return [line('No roulette table is open.')];
  return views.flatMap((view) => [line(overview(view)), toned('frame', `  cardroom roulette ${view.id}`)]);
}

/**
 * The table with that id or name. If none is named, prefers a table with a racetrack, and then one with a single
 * zero.
 */
export function chooseTable(
  views: readonly RouletteView[],
  wanted: string | undefined,
): RouletteView | undefined {
  if (wanted === undefined) {
    return (
      views.find(({ settings }) => settings.racetrack) ??
      views.find(({ settings }) => settings.wheel === 'single') ??
      views[0]
    );
  }
  return (
    views.find(({ id }) => id === wanted) ??
    views.find(({ settings }) => settings.name.toLowerCase() === wanted.toLowerCase())
  );
}
