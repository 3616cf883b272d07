import { type Erased, withoutNames } from './name-marks.js';

/** The erased accounts, by their own ids and by those of the tables and private tournaments that they hosted. */
export interface ErasedIndex {
  readonly accounts: ReadonlyMap<string, Erased>;
  readonly tables: ReadonlyMap<string, Erased>;
}

type Fields = Record<string, unknown>;

/** The id fields that can say whose `name` an object holds. The first one that the object has decides. */
const OWNERS = ['account', 'playerId', 'accountId', 'id', 'tableId'];
const TABLES = ['tableId', 'id', 'account', 'from', 'tournamentId'];
const TABLE_NAMES = ['tableName', 'fromName', 'tournamentName'];
/** Sentences that a service made from names. */
const SENTENCES = ['text', 'summary', 'message', 'description'];

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** The ledger writes an id as `player:ID` or `table:ID`. A tournament's table, `ID-1`, is named after it. */
function lookUp(map: ReadonlyMap<string, Erased>, id: unknown): Erased | undefined {
  if (typeof id !== 'string') return undefined;
  const bare = id.slice(id.indexOf(':') + 1);
  return map.get(bare) ?? map.get(bare.replace(/-\d+$/, ''));
}

function mentionedIn(
  value: unknown,
  map: ReadonlyMap<string, Erased>,
  found = new Set<Erased>(),
): Set<Erased> {
  const erased = lookUp(map, value);
  if (erased) found.add(erased);
  else if (Array.isArray(value) || isFields(value))
    for (const inner of Object.values(value)) mentionedIn(inner, map, found);
  return found;
}

function relabelFields(fields: Fields, index: ErasedIndex, hostAbove: Erased | undefined): Fields {
  const ownerKey = OWNERS.find((key) => typeof fields[key] === 'string');
  const owner = ownerKey && lookUp(index.accounts, fields[ownerKey]);
  const ownHost = TABLES.map((key) => lookUp(index.tables, fields[key])).find(Boolean);
  // An object with no id of its own, such as a table's settings, has the host of the object that contains it.
  const host = ownHost ?? lookUp(index.accounts, fields.hostId) ?? (ownerKey ? undefined : hostAbove);
  const isPerson =
    'isBot' in fields || 'playerId' in fields || /^(player|held):/.test(String(fields.account));

  const relabelled = (key: string, text: string): string => {
    const person = lookUp(index.accounts, fields[`${key.replace(/Name$/, '')}Id`]);
    if (person) return person.label;
    if (owner && (key === 'name' || key === 'formerName')) return owner.label;
    if (host && (TABLE_NAMES.includes(key) || (key === 'name' && !isPerson))) return withoutNames(text, host);
    return SENTENCES.includes(key)
      ? [...mentionedIn(fields, index.accounts)].reduce(withoutNames, text)
      : text;
  };
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [
      key,
      typeof value === 'string' ? relabelled(key, value) : relabelAll(value, index, host),
    ]),
  );
}

function relabelAll(value: unknown, index: ErasedIndex, host: Erased | undefined): unknown {
  if (Array.isArray(value)) return value.map((each) => relabelAll(each, index, host));
  return isFields(value) ? relabelFields(value, index, host) : value;
}

/**
 * Any answer or message, with a label for the name of each erased account. It goes by the ids beside the names, so a
 * later member of the same name is left alone. `aboutId` is the id in the request, for an answer that does not repeat it.
 * A value that mentions no erased account is given back itself.
 */
export function relabel<Value>(value: Value, index: ErasedIndex, aboutId?: string): Value {
  const host = lookUp(index.tables, aboutId);
  const isTouched =
    host ?? mentionedIn(value, index.accounts).size + mentionedIn(value, index.tables).size > 0;
  return isTouched ? (relabelAll(value, index, host) as Value) : value;
}
