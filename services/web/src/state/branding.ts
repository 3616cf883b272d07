import type { Branding } from '@cardroom/client';
import { Store } from './store.js';

/** The room's name, logo and accent. It is null until the room has said, so that no page shows another name first. */
export const branding = new Store<Branding | null>(null);
