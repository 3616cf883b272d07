import type { Schedule } from '@cardroom/client';

export const UNIT_SECONDS = { day: 86_400, hour: 3600, minute: 60 };

/** The scheduler opens events by itself, so the pages read again to show it. */
export const POLL_MS = 3000;

export function schedulePath(id: string): string {
  return `/director/schedules/${id}`;
}

export function nameOf({ name, templateName }: Schedule): string {
  return name ?? templateName;
}

/** In the largest unit that it is a whole number of. */
export function leadOf(seconds: number): { count: number; unit: keyof typeof UNIT_SECONDS } {
  const unit = (['day', 'hour'] as const).find((each) => seconds % UNIT_SECONDS[each] === 0) ?? 'minute';
  return { count: Number((seconds / UNIT_SECONDS[unit]).toFixed(2)), unit };
}

export function troubleWords({ trouble }: Schedule): string | null {
  if (!trouble) return null;
  const what = trouble.status === 'held' ? 'cannot open yet' : 'was missed';
  return `${trouble.words} ${what}. ${trouble.reason ?? ''}`;
}
