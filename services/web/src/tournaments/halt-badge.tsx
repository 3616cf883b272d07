import type { TournamentClock } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Badge } from '../design/notice.js';
import { haltWords } from './tournament-words.js';

export function HaltBadge({ clock }: { clock: TournamentClock }): ReactNode {
  const words = haltWords(clock);
  return words && <Badge tone="brass">{words}</Badge>;
}
