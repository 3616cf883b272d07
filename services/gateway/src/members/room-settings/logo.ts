import { hash } from 'node:crypto';
import { LOGO_BYTES_MAX, LOGO_PIXELS_MAX } from '@cardroom/contracts/api';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { WEBP } from 'image-size/types/webp';
import { Refusal } from '../../base/refusal.js';

export const LOGO_PATH = '/logo';

/** SVG is left out, because it can hold a script. */
const FORMATS = { 'image/png': PNG, 'image/jpeg': JPG, 'image/webp': WEBP };

export interface Logo {
  readonly digest: string;
  readonly mediaType: string;
  readonly image: Buffer;
}

/** Each picture has an address of its own, so a browser may keep it for good. */
export function pathOf(logo: Logo | undefined): string | null {
  return logo ? `${LOGO_PATH}?v=${logo.digest}` : null;
}

function unfit(why: string): Refusal {
  return new Refusal('INVALID_INPUT', `image: ${why}`, { field: 'image' });
}

function measure(image: Buffer): { mediaType: string; width: number; height: number } | undefined {
  try {
    const [mediaType, format] = Object.entries(FORMATS).find(([, each]) => each.validate(image)) ?? [];
    return mediaType && format ? { mediaType, ...format.calculate(image) } : undefined;
  } catch {
    // The file begins as a picture does, and is cut short or damaged.
    return undefined;
  }
}

/** Judges a file by its content. */
export function logoFrom(image: Buffer): Logo {
  if (image.length > LOGO_BYTES_MAX) throw unfit(`A logo is at most ${LOGO_BYTES_MAX / 1024} KB.`);
  const picture = measure(image);
  if (!picture) throw unfit('Send a PNG, JPEG or WebP picture.');
  if (![picture.width, picture.height].every((side) => side >= 1 && side <= LOGO_PIXELS_MAX))
    throw unfit(`A logo has 1 to ${LOGO_PIXELS_MAX} pixels a side.`);
  return { digest: hash('sha256', image).slice(0, 16), mediaType: picture.mediaType, image };
}
