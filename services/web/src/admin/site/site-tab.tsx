import type { ComponentType, ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { Segments } from '../../design/segments.js';
import { KeysPage } from './keys-page.js';
import { OriginsPage } from './origins-page.js';
import { SsoPage } from './sso-page.js';
import { WebhooksPage } from './webhooks/webhooks-page.js';

interface SitePage {
  /** It follows `/admin/site/`. The page also gets the paths under its own. */
  readonly path: string;
  readonly title: string;
  readonly Page: ComponentType;
}

const PAGES: readonly SitePage[] = [
  { path: 'keys', title: 'Keys', Page: KeysPage },
  { path: 'origins', title: 'Origins', Page: OriginsPage },
  { path: 'webhooks', title: 'Webhooks', Page: WebhooksPage },
  { path: 'single-sign-on', title: 'Single sign-on', Page: SsoPage },
];

const TITLES = Object.fromEntries(PAGES.map(({ path, title }) => [path, title]));

/** What ties the room to a site of the club's own. */
export function SiteTab(): ReactNode {
  const [location, navigate] = useLocation();
  const shown = PAGES.find(({ path }) => path === location.split('/')[3]);
  if (!shown) return <Redirect to={PAGES[0] ? `/admin/site/${PAGES[0].path}` : '/admin'} replace />;
  return (
    <>
      <Segments
        wraps
        label="Site"
        options={TITLES}
        value={shown.path}
        onChange={(path) => navigate(`/admin/site/${path}`)}
      />
      <shown.Page />
    </>
  );
}
