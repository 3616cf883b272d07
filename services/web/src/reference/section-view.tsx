import { memo, type ReactNode, useState } from 'react';
import type { Entry, Section } from './entries.js';
import { EntryDetails } from './entry-details.js';
import { Markdown, Words } from './markdown.js';

const EntryView = memo(function EntryView({ entry }: { entry: Entry }): ReactNode {
  const { id, badge, name, summary } = entry;
  const [isOpen, setOpen] = useState(false);
  if (entry.kind === 'guide')
    return (
      <article id={id} className="stack reference-guide">
        {name && (
          <h3>
            <a href={`#${id}`}>{name}</a>
          </h3>
        )}
        <Markdown text={entry.text} />
      </article>
    );
  return (
    <details id={id} className="entry" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className="entry-badge" data-badge={badge}>
          {badge}
        </span>
        <span className="entry-name">{name}</span>
        <span className="entry-summary">
          <Words isPlain text={summary} />
        </span>
      </summary>
      {isOpen && (
        <div className="stack entry-details">
          <EntryDetails entry={entry} />
          <a className="soft" href={`#${id}`}>
            Link to this
          </a>
        </div>
      )}
    </details>
  );
});

export function SectionView({
  section: { id, title, description, entries },
}: {
  section: Section;
}): ReactNode {
  return (
    <section id={id} className="reference-section" aria-label={title}>
      <h2>
        <a href={`#${id}`}>{title}</a>
      </h2>
      {description && (
        <p className="soft">
          <Words text={description} />
        </p>
      )}
      <div>
        {entries.map((entry) => (
          <EntryView key={entry.id} entry={entry} />
        ))}
      </div>
    </section>
  );
}
