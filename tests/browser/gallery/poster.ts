import type { Site } from '../fixtures/site.js';
import type { Visitor } from '../fixtures/visitor.js';
import type { Album } from './album.js';

const SIZE = { width: 1760, height: 930 };

const STYLE = `
  body { display: flex; align-items: center; justify-content: center; gap: 36px; height: 100vh; margin: 0;
    background: radial-gradient(ellipse at 35% 0%, #1f7a69, #0f4a41 55%, #08282499), #082824; }
  img { box-shadow: 0 0 0 1px rgb(255 255 255 / 14%), 0 24px 50px rgb(0 0 0 / 50%); }
  .desktop { width: 1296px; border-radius: 14px; }
  .phone { width: 332px; padding: 14px 0 12px; border: 8px solid #05090a; border-radius: 40px;
    background: linear-gradient(#141e21 50%, #0c1315 50%); }`;

/** A desktop's screen and a phone's, side by side. */
export async function shootPoster(site: Site, album: Album, desktop: Visitor, phone: Visitor): Promise<void> {
  const pictures = await Promise.all(
    Object.entries({ desktop, phone }).map(async ([device, { page }]) => {
      const picture = await page.screenshot({ animations: 'disabled' });
      return `<img class="${device}" src="data:image/png;base64,${picture.toString('base64')}">`;
    }),
  );
  const poster = await site.visit('about:blank', undefined, { viewport: SIZE });
  await poster.page.setContent(`<!doctype html><style>${STYLE}</style>${pictures.join('')}`);
  await album.take('poster', poster);
}
