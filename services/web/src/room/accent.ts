type Colour = readonly number[];

const WHITE = [255, 255, 255];
const GROUND = [0x0c, 0x13, 0x15];
/** The least luminance for a contrast of 4.5, both of accent text on every surface and of dark text on the accent. */
const LUMINANCE_MIN = 0.36;
const STEP = 0.02;

function colourOf(hex: string): Colour {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

function hexOf(colour: Colour): string {
  return `#${colour.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`;
}

function mixed(from: Colour, to: Colour, share: number): Colour {
  return from.map((part, at) => part + ((to[at] ?? 0) - part) * share);
}

/** As WCAG defines it. */
export function luminanceOf(hex: string): number {
  const [red = 0, green = 0, blue = 0] = colourOf(hex)
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Brightens first, which keeps the hue strong, and adds white only if that is not enough. */
function readable(colour: Colour): Colour {
  const most = Math.max(...colour);
  const brightest = most === 0 ? WHITE : colour.map((part) => (part * 255) / most);
  for (let way = 0; way < 2; way += STEP) {
    const tried = way < 1 ? mixed(colour, brightest, way) : mixed(brightest, WHITE, way - 1);
    if (luminanceOf(hexOf(tried)) >= LUMINANCE_MIN) return tried;
  }
  return WHITE;
}

export const ACCENT_TOKENS = ['--brass', '--brass-bright', '--brass-wash'] as const;

/** What stands in for the brass of design/tokens.css. */
export function paletteOf(accent: string): Record<(typeof ACCENT_TOKENS)[number], string> {
  const colour = readable(colourOf(accent));
  return {
    '--brass': hexOf(colour),
    '--brass-bright': hexOf(mixed(colour, WHITE, 0.35)),
    '--brass-wash': hexOf(mixed(GROUND, colour, 0.15)),
  };
}
