import type { Outcome } from '@cardroom/contracts';
import type { Blinds, Settings, TableSetup } from '@cardroom/contracts/table';
import { invalid } from '../invalid-settings.js';
import { NAME_LENGTH_MAX, settingsFor } from '../settings.js';

/** The rules of a tournament's table at one level, or why there can be no such table. */
export function tournamentSettingsFor(
  tournamentId: string,
  { name, seatCount, actionSeconds, nextHandMs, buyIn = 0, fee = 0, ...game }: TableSetup,
  { level = 1, ...blinds }: Blinds,
): Outcome<Settings> {
  if (blinds.bigBlind < 1) return invalid('bigBlind', 'The big blind must be at least 1.');
  const settings = settingsFor({
    ...game,
    hostId: '',
    maxPlayers: seatCount,
    buttonRule: 'dead',
    settings: { ...blinds, name: name.slice(0, NAME_LENGTH_MAX), actionSeconds, nextHandMs, minBuyIn: 1 },
  });
  if (!settings.ok) return settings;
  const tournamentTerms = { buyIn, fee, level };
  return {
    ok: true,
    value: { ...settings.value, drawButton: true, isTournament: true, tournamentId, tournamentTerms },
  };
}
