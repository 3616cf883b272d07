import { readFileSync, statSync } from 'node:fs';
import type { HouseSettings } from '@cardroom/casino';
import { IN_PLAIN_WORDS, type Outcome, refuse, type Refused } from '@cardroom/contracts';
import { Id } from '@cardroom/contracts/api';
import { parse, TomlError } from 'smol-toml';
import { z } from 'zod';
import type { GameSetup } from '../games/game-setup.js';

const FILE_BYTES_MAX = 1024 * 1024;
const TABLES_MAX = 200;

interface PlannedTable {
  readonly id: string;
  readonly game: string;
  readonly settings: object;
}

/** What the config file asks for. */
export interface CasinoFile {
  readonly tables: readonly PlannedTable[];
  /** The settings of the games that players open for themselves. */
  readonly house: HouseSettings;
}

function fault(message: string): Refused {
  return refuse('INVALID_SETTINGS', message.replace(/\.$/, ''));
}

function faultIn(place: string, { issues: [issue] }: z.ZodError): Refused {
  const field = issue?.path.length ? `, ${issue.path.join('.')}` : '';
  return fault(`in ${place}${field}: ${issue?.message ?? ''}`);
}

/** TOML is UTF-8, but Windows's own tools write UTF-16 with a mark. Anything else is refused rather than garbled. */
function textOf(bytes: Buffer): string | undefined {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function readCasinoFile(games: readonly GameSetup[], path: string): Outcome<CasinoFile> {
  let bytes: Buffer;
  try {
    const file = statSync(path);
    if (!file.isFile() || file.size > FILE_BYTES_MAX) return fault('it must be a file of at most 1 MB');
    bytes = readFileSync(path);
  } catch (error) {
    return fault(`it cannot be read (${(error as NodeJS.ErrnoException).code ?? String(error)})`);
  }
  const text = textOf(bytes);
  return text === undefined
    ? fault('it is not UTF-8. Save it again in that encoding')
    : casinoFileOf(games, text);
}

/** A game that the text does not mention gets its defaults. */
export function casinoFileOf(games: readonly GameSetup[], text: string): Outcome<CasinoFile> {
  let sections: Record<string, unknown>;
  try {
    sections = parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return fault(`line ${error.line}, column ${error.column}: ${error.message.split('\n', 1).join('')}`);
  }
  const stray = Object.keys(sections).find((key) => !games.some(({ rules }) => rules.name === key));
  if (stray !== undefined) {
    const known = games.map(({ rules: { name }, tables }) => (tables ? `[[${name}]]` : `[${name}]`));
    return fault(`${JSON.stringify(stray)} is not a game. Put each setting under ${known.join(' or ')}`);
  }

  const tables: PlannedTable[] = [];
  const house: Record<string, object> = {};
  for (const game of games) {
    const { name, settings: schema } = game.rules;
    if (game.tables) {
      const planned = tablesOf(game, sections[name] ?? game.tables);
      if (!planned.ok) return planned;
      tables.push(...planned.value);
    } else {
      const settings = schema.safeParse(sections[name] ?? {}, IN_PLAIN_WORDS);
      if (!settings.success) return faultIn(`[${name}]`, settings.error);
      house[name] = settings.data;
    }
  }
  const twice = tables.find(({ id }, index) => tables.findIndex((other) => other.id === id) < index);
  if (twice) return fault(`two tables have the id "${twice.id}". Give each its own`);
  return { ok: true, value: { tables, house } };
}

function tablesOf({ rules }: GameSetup, section: unknown): Outcome<PlannedTable[]> {
  const heading = `[[${rules.name}]]`;
  if (!Array.isArray(section)) return fault(`begin each table with ${heading}, in double brackets`);
  if (section.length > TABLES_MAX) return fault(`a game may have ${TABLES_MAX} tables`);
  const tables: PlannedTable[] = [];
  for (const entry of section) {
    const place = `${heading} number ${tables.length + 1}`;
    const named = z.looseObject({ id: Id }).safeParse(entry, IN_PLAIN_WORDS);
    if (!named.success) return faultIn(place, named.error);
    const { id, ...given } = named.data;
    const settings = rules.settings.safeParse(given, IN_PLAIN_WORDS);
    if (!settings.success) return faultIn(`${place} ("${id}")`, settings.error);
    tables.push({ id, game: rules.name, settings: settings.data });
  }
  return { ok: true, value: tables };
}
