import '@fontsource-variable/figtree/index.css';
import '@fontsource-variable/fraunces/index.css';
import '../design/tokens.css';
import '../design/base.css';
import './reference.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { fetchDocuments } from './documents.js';
import { referenceOf } from './entries.js';
import { ReferencePage } from './reference-page.js';

const root = createRoot(document.getElementById('root') ?? document.body);

root.render(<p className="reference-status">Loading the reference…</p>);
fetchDocuments().then(
  (documents) =>
    root.render(
      <StrictMode>
        <ReferencePage reference={referenceOf(documents)} />
      </StrictMode>,
    ),
  () =>
    root.render(
      <p className="reference-status" role="alert">
        The room did not answer. <a href={location.pathname}>Try again</a>
      </p>,
    ),
);
