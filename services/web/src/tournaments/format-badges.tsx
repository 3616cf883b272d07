import type { TournamentSummary } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Badge } from '../design/notice.js';
import { formatTags } from './club-words.js';

export function FormatBadges({ tournament }: { tournament: TournamentSummary }): ReactNode {
  const tags = formatTags(tournament);
  if (tags.length === 0) return null;
  return (
    <p className="format-badges cluster">
      {tags.map((tag) => (
        <Badge key={tag}>{tag}</Badge>
      ))}
    </p>
  );
}
