import type { SettingFields } from '@cardroom/contracts/api';
import type { GatewayConfig } from '../../base/config.js';

/** What a room starts with. They are stored then, so a later change of mode or of release leaves them as they are. */
export function defaultsFor(mode: GatewayConfig['mode']): SettingFields {
  const isDemo = mode === 'demo';
  return {
    name: 'Cardroom',
    accent: null,
    timeZone: 'UTC',
    notice: null,
    openTables: 'everyone',
    chatDays: 30,
    signUp: isDemo ? 'open' : 'invitation',
    guests: isDemo,
    tableLinks: isDemo,
    clockLinks: isDemo,
    origins: [],
  };
}
