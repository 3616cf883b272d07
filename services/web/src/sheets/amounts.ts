/** The most that the room takes in one posting. */
const CHIPS_MAX = 1_000_000_000_000;

const CURRENCY = /(?:[A-Z]{1,2})?\p{Sc}|(?<!\p{L})(?:[A-Z]{3}|[Kk]r\.?|zł|Kč|Ft|Fr\.)(?!\p{L})/u;
const CURRENCY_CODES = new Set(Intl.supportedValuesOf('currency'));
const DATE =
  /^\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?![\d,])|^\d{1,2}:\d\d|^\d{1,2}[-/]\d{1,4}$|^\d{1,2}-\p{L}{3}\b|^\p{L}{3}[- ]\d/u;
/** Thousands grouped by one mark, as in 1,234,567 or 12,34,567, and then any decimals. */
const GROUPED = /^([1-9]\d{0,2}([., '])(?:\d{2,3}\2)*\d{3})(?:([.,])(\d*))?$/;
/** 1,250 and 1.250, which are over a thousand to one reader and under two to another. */
const EITHER_WAY = /^[1-9]\d{0,2}([.,])\d{3}$/;

export type Amount = { chips: number; currency?: string | undefined } | { doubt: string; isEitherWay?: true };

/** A cell without its currency, its unit, or the apostrophe that keeps a number as text. */
function figuresOf(cell: string): { figures: string; currency: string | undefined } {
  const plain = cell
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/’/g, "'")
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/^'|^="(.*)"$/, '$1');
  const found = CURRENCY.exec(plain)?.[0];
  const currency = found && /^[A-Z]{3}$/.test(found) && !CURRENCY_CODES.has(found) ? undefined : found;
  const figures = plain.replace(currency ?? '', '').replace(/ ?chips?$/i, '');
  return { figures: figures.trim().replace(/^\+ ?|(?<=\d)[.,]--?$/g, ''), currency };
}

export function looksLikeAmount(cell: string): boolean {
  return /^[-(]?\d[\d.,' ]*\)?$/.test(figuresOf(cell).figures);
}

/** The whole number of chips that a cell holds, or why it may hold none. `isThousands` says that 1,000 or 1.000 is one. */
export function amountOf(cell: string | number, isThousands = false): Amount {
  if (typeof cell === 'number') return checked(cell);
  const { figures, currency } = figuresOf(cell);
  // An accountant's format writes nothing as a dash.
  if (figures === '-') return { chips: 0, currency };
  if (/^[#=]/.test(figures))
    return { doubt: `The chips, ${cell}, are an error or a formula without its result.` };
  if (DATE.test(figures) && !GROUPED.test(figures))
    return { doubt: `The chips, ${cell}, look like a date or a time.` };
  if (/^- ?\d|\d-$|^\(.*\d.*\)$/.test(figures)) return { doubt: `The chips, ${cell}, are negative.` };
  const [, digit, decimals = '', power] = /^(\d)(?:[.,](\d+))?e\+?(\d+)$/i.exec(figures) ?? [];
  if (digit)
    return decimals.length < Number(power)
      ? { doubt: `The chips, ${cell}, may have been rounded.` }
      : checked(Number(`${digit}.${decimals}e${power ?? ''}`));

  const mark = EITHER_WAY.exec(figures)?.[1];
  if (mark && !isThousands) {
    const [whole, small] = [figures.replace(mark, ''), Number(figures.replace(mark, '.'))];
    return { doubt: `The chips, ${cell}, may be ${whole} or ${small}.`, isEitherWay: true };
  }
  const parts = partsOf(figures);
  if (!parts) return { doubt: `The chips, ${cell}, are not a number.` };
  if (/[1-9]/.test(parts.decimals)) return { doubt: `The chips, ${cell}, are not a whole number.` };
  return { ...checked(Number(parts.whole.replace(/\D/g, ''))), currency };
}

function checked(chips: number): Amount {
  if (chips < 0) return { doubt: `The chips, ${chips}, are negative.` };
  if (chips > CHIPS_MAX) return { doubt: `The most is ${CHIPS_MAX} chips.` };
  return Number.isInteger(chips) ? { chips } : { doubt: `The chips, ${chips}, are not a whole number.` };
}

interface Parts {
  whole: string;
  decimals: string;
  group?: string | undefined;
  point?: string | undefined;
}

function partsOf(figures: string): Parts | undefined {
  const grouped = GROUPED.exec(figures);
  if (grouped) {
    const [, whole = '', group, point, decimals = ''] = grouped;
    return group === point ? undefined : { whole, decimals, group, point };
  }
  const [, whole, point, decimals = ''] = /^(\d+)(?:([.,])(\d*))?$/.exec(figures) ?? [];
  return whole === undefined ? undefined : { whole, decimals, point };
}

/** Whether a column's other cells show that the mark in its 1,000 or 1.000 groups thousands. */
export function showsThousands(cells: readonly string[], separator: string | undefined): boolean {
  const all = cells.map((cell) => figuresOf(cell).figures);
  const eitherWay = all.filter((figures) => EITHER_WAY.test(figures));
  const [mark, another] = ['.', ','].filter((each) => eitherWay.some((figures) => figures.includes(each)));
  const clear = all.flatMap((figures) => (EITHER_WAY.test(figures) ? [] : (partsOf(figures) ?? [])));
  if (!mark || another || clear.some(({ point }) => point === mark)) return false;
  return (
    clear.some(({ group, point }) => group === mark || point !== undefined) ||
    // A format that writes 2.5 as 2.500 would also write 750 as 750.000.
    (clear.length > 0 && eitherWay.some((figures) => figures.endsWith('0'))) ||
    // Where the comma marks decimals, spreadsheets separate cells by semicolons.
    (mark === ',' && separator === ',')
  );
}
