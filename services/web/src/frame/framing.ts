/** Whether this page is shown in a frame of another. */
export const isFramed = window.parent !== window;

/** A site that hands over its own users' sessions says so by the frame's name, which outlasts a reload as a query would not. */
export const isSignedInBySite = isFramed && window.name === 'cardroom-site';

/** The page that the site put in its frame. */
export const framedPath = isFramed ? location.pathname : undefined;
