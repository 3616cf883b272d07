import { queryClient } from './state/queries.js';
import '@fontsource-variable/figtree/index.css';
import '@fontsource-variable/fraunces/index.css';
import './design/tokens.css';
import './design/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.js';
import { followListing } from './frame/framing-site.js';
import { isFramed, isSignedInBySite } from './frame/framing.js';
import { takeSessionsFromSite } from './frame/handover.js';
import { followRoom } from './room/follow-room.js';
import { applyPreferences } from './state/preferences.js';
import { prepareChime } from './table/chime.js';

applyPreferences();
prepareChime();
followRoom();
if (isSignedInBySite) takeSessionsFromSite();
if (isFramed) followListing();

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
