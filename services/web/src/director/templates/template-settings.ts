import type { NewTournament, Template } from '@cardroom/client';

/** What a template gives a new tournament, without what only the template has. */
export function settingsOf(template: Template): NewTournament {
  const settings: NewTournament & Partial<Template> = { ...template };
  delete settings.id;
  delete settings.version;
  delete settings.blueprintId;
  return settings;
}
