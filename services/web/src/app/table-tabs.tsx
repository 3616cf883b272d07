import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { IconButton } from '../design/button.js';
import { Badge } from '../design/notice.js';
import { useStore } from '../state/store.js';
import type { OpenTable } from '../table/open-table.js';
import { closeTable, openTables } from '../table/open-tables.js';
import './table-tabs.css';

/** The open tables, each saying when it waits for the player. */
export function TableTabs(): ReactNode {
  const all = useStore(openTables);
  const [path, navigate] = useLocation();
  if (all.length === 0) return null;
  const isCurrent = ({ table }: OpenTable): boolean => path === `/table/${table.id}`;
  const close = (open: OpenTable): void => {
    if (isCurrent(open)) navigate('/');
    closeTable(open);
  };
  return (
    <nav className="table-tabs" aria-label="Your tables" data-needless={all.every(isCurrent)}>
      <div className="table-tab-list">
        {all.map((open) => (
          <Tab key={open.table.id} open={open} isCurrent={isCurrent(open)} onClose={() => close(open)} />
        ))}
      </div>
      {all.length > 1 && (
        <IconButton
          icon="tiles"
          size="small"
          label="Show all tables side by side"
          aria-pressed={path === '/tables'}
          onClick={() => navigate('/tables')}
        />
      )}
    </nav>
  );
}

function Tab({
  open,
  isCurrent,
  onClose,
}: {
  open: OpenTable;
  isCurrent: boolean;
  onClose: () => void;
}): ReactNode {
  const { view, seat } = useStore(open.table.state);
  // The tab asks for a choice of game only after the screen has shown the last hand, so it follows the scene too.
  useStore(open.scene);
  const { awaited } = open;
  const name = view?.settings.name ?? 'Table';
  return (
    <div className="table-tab" data-current={isCurrent} data-waiting={awaited !== null}>
      <Link href={open.path} title={name} aria-current={isCurrent ? 'page' : undefined}>
        <bdi className="clipped">{name}</bdi>
        {awaited && <Badge tone="brass">{awaited}</Badge>}
      </Link>
      {!seat && <IconButton icon="close" size="small" label={`Stop watching ${name}`} onClick={onClose} />}
    </div>
  );
}
