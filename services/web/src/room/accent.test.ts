import { readFileSync } from 'node:fs';
import { luminanceOf, paletteOf } from './accent.js';

const tokens = readFileSync(new URL('../design/tokens.css', import.meta.url), 'utf8');
const token = (name: string) => new RegExp(`--${name}: (#\\w{6})`).exec(tokens)![1]!;

function contrast(one: string, other: string): number {
  const [dark, light] = [one, other].map(luminanceOf).sort((a, b) => a - b);
  return (light! + 0.05) / (dark! + 0.05);
}

test('contrast is reckoned as WCAG does', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54);
});

test('text can be read in any accent, on it, and on its wash', () => {
  const levels = ['00', '01', '33', '66', '99', 'cc', 'ff'];
  const accents = levels.flatMap((r) => levels.flatMap((g) => levels.map((b) => `#${r}${g}${b}`)));
  const unreadable = accents.filter((accent) => {
    const { '--brass': brass, '--brass-bright': bright, '--brass-wash': wash } = paletteOf(accent);
    const grounds = [...['ground', 'surface-hover', 'felt-dark', 'ink-inverse'].map(token), wash];
    return [
      ...grounds.flatMap((ground) => [contrast(brass, ground), contrast(bright, ground)]),
      contrast(token('ink-soft'), wash),
    ].some((ratio) => ratio < 4.5);
  });
  expect(unreadable).toEqual([]);
});

test('a colour that is light enough is used as it is', () => {
  expect(paletteOf('#7fdcaa')['--brass']).toBe('#7fdcaa');
});
