type PhhErrorCode =
  | 'FILE_TOO_LARGE'
  | 'EXPORT_ONLY_FORMAT'
  | 'INVALID_TOML'
  | 'NO_HANDS'
  | 'INVALID_FIELD'
  | 'INVALID_ACTION'
  | 'UNSUPPORTED_VARIANT';

export class PhhError extends Error {
  override readonly name = 'PhhError';

  constructor(
    readonly code: PhhErrorCode,
    message: string,
  ) {
    super(message);
  }
}

const QUOTED_LENGTH_MAX = 60;

/** A file's own words, made short and safe to put in a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > QUOTED_LENGTH_MAX ? `${text.slice(0, QUOTED_LENGTH_MAX)}…` : text);
}

/** How a message points at an entry of `actions`; they are counted from 1. */
export function actionLabel(action: { readonly number: number; readonly text: string }): string {
  return `Action ${action.number}, ${quoted(action.text)}`;
}
