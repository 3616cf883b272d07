import type { Site } from '../fixtures/site.js';
import { edits } from './directing/edits.js';
import { wholeEvening } from './directing/evening.js';
import { liveMix } from './directing/live-mix.js';
import { online } from './directing/online.js';
import { rebuyNight } from './directing/rebuy-night.js';
import { screens } from './directing/screens.js';
import { slips } from './directing/slips.js';

export function directing(site: Site): void {
  wholeEvening(site);
  edits(site);
  slips(site);
  rebuyNight(site);
  liveMix(site);
  screens(site);
  online(site);
}
