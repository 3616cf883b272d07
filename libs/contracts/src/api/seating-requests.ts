import { z } from 'zod';
import { OfId } from './route.js';
import { GameType } from './table-settings.js';
import { ENTRANT_NAME_LENGTH_MAX, TournamentMode } from './tournament-settings.js';
import { TournamentStatus } from './tournament-view.js';
import { Amount, Id, line, pageLimit, PageQuery } from './values.js';

export const BLUEPRINT_TABLES_MAX = 1500;
/** For a list of players or of tables. */
export const LIST_BYTES_MAX = 512 * 1024;

function camelCased(body: unknown, { shape }: z.ZodObject): unknown {
  if (typeof body !== 'object' || body === null || Array.isArray(body)) return body;
  const sent = new Map<string, unknown>(Object.entries(body));
  const renamed = [...sent].map(([key, value]) => {
    const name = key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
    const isAtOdds = sent.has(name) && sent.get(name) !== value;
    return [Object.hasOwn(shape, name) && !isAtOdds ? name : key, value] as const;
  });
  return Object.fromEntries(renamed);
}

/** Takes `seat_count` for `seatCount`. Where the two differ, `seat_count` stays as sent, and is refused. */
export function eitherCase<Fields extends z.ZodObject>(fields: Fields): z.ZodType<z.output<Fields>> {
  return z.preprocess(
    (body) => camelCased(body, fields),
    fields.describe('Keys may also be written in snake_case'),
  );
}

export const OfPlayer = OfId.extend({ playerId: Id });
export const OfTable = OfId.extend({ tableId: Id });
export const OfSuggestion = OfId.extend({ suggestionId: Id });

export const LongPage = PageQuery.extend({ limit: pageLimit(100, 100) });

export const TournamentsQuery = PageQuery.extend({
  mode: TournamentMode.optional().describe('Only those of this mode'),
  status: TournamentStatus.optional().describe('Only those with this status'),
  active: z.stringbool().optional().describe('Only those that are registering or running'),
  hosting: z.stringbool().optional().describe('Only those that the caller hosts'),
});

export const PlayersQuery = LongPage.extend({
  status: z
    .enum(['unseated', 'seated', 'moving', 'rebuying', 'finished'])
    .optional()
    .describe('Only those with this status'),
  search: line(ENTRANT_NAME_LENGTH_MAX).optional().describe('Part of a name, whatever its case or accents'),
});

export const EntrantName = line(ENTRANT_NAME_LENGTH_MAX).describe(
  'As it is shown on seat lists and in results',
);
export const StartingStack = Amount.describe('What the player began the hand with');

export const KnockedOutBy = z
  .array(Id)
  .max(9)
  .describe('Who won the last pot that the player was in. Several share the bounty');

export const TableConfig = z.object({
  name: line(40).describe("The table's name"),
  seatCount: z.int().min(2).max(10).describe('How many seats it has: from 6 in a live tournament'),
});

export const BlueprintFields = z.object({
  name: line(80).describe("The blueprint's name"),
  tableConfigs: z
    .array(
      eitherCase(TableConfig.extend({ seatCount: z.int().min(6).max(10).describe('How many seats it has') })),
    )
    .min(1)
    .max(BLUEPRINT_TABLES_MAX)
    .describe('Its tables, in order'),
});
export const NewBlueprint = eitherCase(BlueprintFields);

export const QuickSeat = z
  .object({
    gameType: GameType.describe('Defaults to any'),
    minBigBlind: Amount.describe('The lowest big blind to accept. Defaults to any'),
    maxBigBlind: Amount.describe('The highest big blind to accept. Defaults to any'),
    maxRakePercent: z
      .number()
      .min(0)
      .max(100)
      .describe('The most rake set by a host to accept; defaults to none'),
    buyIn: Amount.min(1).describe(
      'Defaults to 100 big blinds, or the nearest that the table and wallet allow',
    ),
  })
  .partial();
