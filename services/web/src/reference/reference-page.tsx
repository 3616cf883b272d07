import { type MouseEvent, type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { ASYNCAPI_PATH, OPENAPI_PATH } from './documents.js';
import { matching, type Reference, type Section } from './entries.js';
import { ReferenceContext } from './reference-context.js';
import { SectionView } from './section-view.js';

const PARTS = ['REST', 'Socket', 'More'] as const;

function Contents({ sections }: { sections: readonly Section[] }): ReactNode {
  return PARTS.map((part) => {
    const listed = sections.filter((section) => section.part === part);
    return (
      listed.length > 0 && (
        <div key={part}>
          <p className="caps">{part}</p>
          {listed.map(({ id, title }) => (
            <a key={id} href={`#${id}`}>
              {title}
            </a>
          ))}
        </div>
      )
    );
  });
}

function Addresses({ reference: { restUrl, socketUrl } }: { reference: Reference }): ReactNode {
  return (
    <dl className="surface reference-addresses">
      <dt>REST</dt>
      <dd>
        <code>{restUrl}</code> <a href={OPENAPI_PATH}>OpenAPI document</a>
      </dd>
      <dt>Socket</dt>
      <dd>
        <code>{socketUrl}</code> <a href={ASYNCAPI_PATH}>AsyncAPI document</a>
      </dd>
    </dl>
  );
}

/** Opens and scrolls to what an anchor names. False if the page does not have it just now. */
function reveal(hash: string): boolean {
  const target = document.getElementById(hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
  target?.scrollIntoView();
  return target !== null;
}

export function ReferencePage({ reference }: { reference: Reference }): ReactNode {
  const [search, setSearch] = useState('');
  const [isMenuOpen, setMenuOpen] = useState(false);
  const sections = matching(reference.sections, search);
  const count = sections.reduce((sum, { entries }) => sum + entries.length, 0);

  function show(hash: string): void {
    flushSync(() => setMenuOpen(false));
    if (hash === '' || reveal(hash)) return;
    flushSync(() => setSearch(''));
    reveal(hash);
  }

  useEffect(() => {
    const follow = (): void => show(location.hash);
    reveal(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  /** A link to the anchor that the address has already fires no `hashchange`. */
  function showAgain({ target }: MouseEvent): void {
    const hash = (target as Element).closest('a')?.getAttribute('href');
    if (hash === location.hash) show(hash);
  }

  return (
    <ReferenceContext value={reference}>
      <div className="reference" onClick={showAgain}>
        <header>
          <h1>API reference</h1>
          <input
            type="search"
            aria-label="Search the reference"
            placeholder="Search"
            autoCapitalize="none"
            spellCheck={false}
            value={search}
            onChange={({ target }) => {
              setSearch(target.value);
              scrollTo(0, 0);
            }}
          />
          <button type="button" aria-expanded={isMenuOpen} onClick={() => setMenuOpen(!isMenuOpen)}>
            Contents
          </button>
        </header>
        <nav aria-label="Contents" data-open={isMenuOpen}>
          <Contents sections={sections} />
          <a href="/">Go to the room</a>
        </nav>
        <main>
          <p role="status" className="soft">
            {search.trim() && (count === 0 ? 'Nothing has all of those words.' : `${count} found`)}
          </p>
          {!search.trim() && <Addresses reference={reference} />}
          {sections.map((section) => (
            <SectionView key={section.id} section={section} />
          ))}
        </main>
      </div>
    </ReferenceContext>
  );
}
