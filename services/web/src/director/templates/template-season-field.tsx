import { dayOf, type Season } from '@cardroom/client';
import type { ReactNode } from 'react';
import { useRoomZone } from '../../state/room.js';
import { SavedField } from '../saved-field.js';

/** The season of an event that is made from a template. It begins as the template's, unless that has ended. */
export function TemplateSeasonField({ seasonId }: { seasonId: string | null | undefined }): ReactNode {
  const timeZone = useRoomZone() ?? 'UTC';
  const hasEnded = ({ lastDate }: Season): boolean =>
    Boolean(lastDate && lastDate < dayOf(Date.now(), timeZone));
  return <SavedField name="seasonId" initial={seasonId} isOutdated={hasEnded} none="None" />;
}
