import { readSaved, save } from './saved.js';
import { Store } from './store.js';

const DEFAULTS = { sound: true, fourColour: false, still: false, shortcuts: true, bigBlinds: false };

export type Preferences = typeof DEFAULTS;

export const preferences = new Store<Preferences>({
  ...DEFAULTS,
  ...(readSaved('preferences') as Partial<Preferences> | null),
});

export function prefer(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...change });
  save('preferences', preferences.get());
}

/** Keeps the attributes that the style sheets read in step with the player's and the system's choices. */
export function applyPreferences(): void {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const apply = (): void => {
    const { fourColour, still } = preferences.get();
    document.documentElement.dataset.fourColour = String(fourColour);
    document.documentElement.dataset.still = String(still || reducedMotion.matches);
  };
  preferences.subscribe(apply);
  reducedMotion.addEventListener('change', apply);
  apply();
}
