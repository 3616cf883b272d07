import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { DeadEnd } from '../design/page.js';
import { useStore } from '../state/store.js';
import { useTitle } from '../state/title.js';
import { useKeys } from '../state/use-keys.js';
import type { OpenTable } from './open-table.js';
import { liveTables, tableAfter } from './open-tables.js';
import { TablePane } from './table-pane.js';
import './table-page.css';

/** The live tables side by side. The keys go to the one last touched, and move by themselves only when it is over. */
export function TilesPage(): ReactNode {
  const all = useStore(liveTables);
  const [touched, setTouched] = useState<OpenTable | null>(null);
  const current =
    all.find((open) => open === touched) ?? all.find(({ table }) => table.state.get().seat) ?? all[0];
  const currentTile = useRef<HTMLDivElement>(null);
  useTitle('Your tables');
  useKeys({
    n: () => {
      flushSync(() => setTouched(current ? tableAfter(current) : null));
      currentTile.current?.scrollIntoView({ block: 'nearest' });
    },
  });
  return (
    <main className="table-page tiles">
      <h1 className="spoken">Your tables</h1>
      {all.map((open) => (
        <div
          key={open.table.id}
          ref={open === current ? currentTile : undefined}
          className="tile"
          data-current={open === current}
          onPointerDown={() => setTouched(open)}
          onFocus={() => setTouched(open)}
        >
          <TablePane open={open} hasKeys={open === current} />
        </div>
      ))}
      {all.length === 0 && <DeadEnd title="No table is open" />}
    </main>
  );
}
