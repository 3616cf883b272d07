import type { ReactNode } from 'react';
import { Page } from './page.js';
import './narrow-page.css';

/** A page that says or asks one thing. */
export function NarrowPage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="narrow-page">
      <Page title={title}>{children}</Page>
    </div>
  );
}
