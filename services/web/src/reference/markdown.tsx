import type { ReactNode } from 'react';
import { entryNamed } from './entries.js';
import { useReference } from './reference-context.js';

/** A line of the documents' Markdown. A name in code type links to its entry, unless the line is itself a control. */
export function Words({ text, isPlain = false }: { text: string; isPlain?: boolean }): ReactNode {
  const reference = useReference();
  return text.split('`').map((piece, at) => {
    if (at % 2 === 0) return piece;
    const entry = isPlain ? undefined : entryNamed(reference, piece);
    return <code key={at}>{entry ? <a href={`#${entry.id}`}>{piece}</a> : piece}</code>;
  });
}

function Block({ text }: { text: string }): ReactNode {
  if (text.startsWith('```'))
    return (
      <pre>
        <code>{text.split('\n').slice(1, -1).join('\n')}</code>
      </pre>
    );
  if (!text.startsWith('- '))
    return (
      <p>
        <Words text={text} />
      </p>
    );
  return (
    <ul className="bullets">
      {text
        .slice(2)
        .split('\n- ')
        .map((item) => (
          <li key={item}>
            <Words text={item} />
          </li>
        ))}
    </ul>
  );
}

/** The documents use only paragraphs, flat lists, and fenced code with no empty line. */
export function Markdown({ text }: { text: string }): ReactNode {
  return text
    .trim()
    .split('\n\n')
    .map((block) => <Block key={block} text={block} />);
}
