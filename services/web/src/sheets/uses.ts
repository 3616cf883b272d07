import type { Wanted } from './columns.js';

/** The most that the server takes as one sheet. */
const ROWS_MAX = 5000;

/** A tournament's entrants. */
export const ENTRANTS: Wanted = { nameLengthMax: 60, rowsMax: 20_000 };

/** New members. Their emails never leave the browser: they go into the file of links. */
export const MEMBERS: Wanted = {
  nameLengthMax: 40,
  rowsMax: ROWS_MAX,
  chips: 'optional',
  texts: { email: { label: 'The email is', heading: /\b(e ?mail|mail|courriel|correo)/, cell: /\S@\S/ } },
};

export const DEPOSITS: Wanted = {
  nameLengthMax: 64,
  rowsMax: ROWS_MAX,
  chips: 'required',
  texts: {
    reference: {
      label: 'The reference is',
      heading: /\b(ref|reference|referenz|referencia|receipt|beleg|(transaction|payment) (id|no|number))\b/,
    },
    reason: { label: 'The reason is', heading: /\b(reason|grund|motif|motivo)\b/ },
  },
  repeatsDifferBy: 'reference',
};
