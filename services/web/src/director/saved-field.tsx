import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { SelectField } from '../design/field.js';
import { textOf } from '../design/form.js';
import { Failure } from '../design/notice.js';
import { client } from '../state/client.js';
import { allItems, type ItemOf } from '../state/queries.js';
import { PAGE } from '../state/query-client.js';

const LISTS = {
  seasonId: { label: 'Season', route: 'seasons' },
  blueprintId: { label: 'Blueprint', route: 'blueprints' },
  templateId: { label: 'Template', route: 'templates' },
} as const;

type Name = keyof typeof LISTS;

type Item<Of extends Name> = ItemOf<(typeof LISTS)[Of]['route']>;

interface Props<Of extends Name> {
  name: Of;
  initial?: string | null | undefined;
  /** Whether `initial` no longer suits, so that none is chosen at first. */
  isOutdated?: (item: Item<Of>) => boolean;
  /** The words for choosing none. Without them, one must be chosen. */
  none?: string;
  onChange?: (item: Item<Of> | undefined) => void;
}

/** Chooses one of the room's seasons, blueprints or templates. Where it may be left out, it is not shown until there is one. */
export function SavedField<Of extends Name>({
  name,
  initial,
  isOutdated,
  none,
  onChange,
}: Props<Of>): ReactNode {
  const { label, route } = LISTS[name];
  const [first] = useState(initial ?? '');
  const [picked, choose] = useState<string>();
  const { data: items, failureReason } = useQuery({
    queryKey: [...PAGE, route, 'all'],
    queryFn: () =>
      allItems<{ id: string; name: string }>((cursor) => client.api[route]({ cursor, limit: 100 })),
  });
  const isDropped = items?.some((item) => item.id === first && isOutdated?.(item as Item<Of>));
  const chosen = picked ?? (isDropped ? '' : first);
  // A form that is sent before the list has come keeps the choice that it had.
  if (!items || (items.length === 0 && none !== undefined))
    return (
      <>
        <input type="hidden" name={name} value={items ? '' : chosen} />
        <Failure error={failureReason} />
      </>
    );
  return (
    <SelectField
      label={label}
      name={name}
      required={none === undefined}
      options={{ '': none ?? 'Choose one', ...Object.fromEntries(items.map((item) => [item.id, item.name])) }}
      value={chosen}
      onChange={(id) => {
        choose(id);
        onChange?.(items.find((item) => item.id === id) as Item<Of> | undefined);
      }}
    />
  );
}

/** What a form's `SavedField` holds. */
export function savedIn(data: FormData, name: Name): string | null {
  return textOf(data, name) || null;
}
