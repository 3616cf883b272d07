import { CardroomError } from '@cardroom/client';

/** A refusal that a form makes itself, of the field with this name. */
export class FieldError extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

/** What is wrong, and the control or the group of controls that it is wrong with. */
export interface Fault {
  readonly at: HTMLElement;
  readonly words: string;
}

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function fieldOf(error: Error): string | undefined {
  return error instanceof CardroomError || error instanceof FieldError ? error.field : undefined;
}

/** For programs, the server may begin a message with its field's name in the API. */
function withoutFieldName(error: Error): string {
  const field = fieldOf(error);
  if (field === undefined || !error.message.startsWith(field)) return error.message;
  const rest = error.message.slice(field.length);
  if (rest.startsWith(': ')) return rest.slice(2);
  return rest.startsWith(' must ') ? `This${rest}` : error.message;
}

/** An error's words where they cannot stand beside a field: `levels.2.bigBlind: …` becomes `Levels 3, big blind: …`. */
export function wordsOf(error: Error): string {
  const words = withoutFieldName(error);
  if (words === error.message) return words;
  const name = (fieldOf(error) ?? '')
    .replace(/\.(\d+)/g, (_, index: string) => ` ${Number(index) + 1}`)
    .replaceAll('.', ', ')
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return `${name.charAt(0).toUpperCase()}${name.slice(1)}: ${words}`;
}

/**
 * Finds a refused field in a form, by its `name`. A control or a group that stands for fields of other names lists those in
 * `data-field`. A part of a field, such as `payouts.2`, is shown at the nearest enclosing field that the form has.
 */
export function refusedIn(form: HTMLFormElement, error: Error): Fault | null {
  const parts = fieldOf(error)?.split('.') ?? [];
  for (let length = parts.length; length > 0; length--) {
    const name = CSS.escape(parts.slice(0, length).join('.'));
    const at = form.querySelector<HTMLElement>(
      `[name="${name}"]:not([hidden], [type=hidden]), [data-field~="${name}"]`,
    );
    if (at) return { at, words: withoutFieldName(error) };
  }
  return null;
}

/** The first control that breaks its own limits. The browser's bubble for one fades, and cannot open a folded section. */
export function invalidIn(form: HTMLFormElement): Fault | null {
  const at = form.querySelector<Control>(':is(input, select, textarea):invalid');
  return at && { at, words: whyInvalid(at) };
}

function whyInvalid(control: Control): string {
  const { validity, type } = control;
  if (validity.valueMissing) {
    if (type === 'checkbox') return 'Tick this to go on.';
    return control instanceof HTMLSelectElement ? 'Choose one.' : 'This cannot be empty.';
  }
  if (control instanceof HTMLInputElement && type === 'number') {
    if (validity.badInput) return 'This must be a number.';
    if (validity.rangeUnderflow) return `The least is ${Number(control.min).toLocaleString('en')}.`;
    if (validity.rangeOverflow) return `The most is ${Number(control.max).toLocaleString('en')}.`;
    if (validity.stepMismatch && Number(control.step || 1) === 1) return 'This must be a whole number.';
  }
  return control.validationMessage;
}
