/** A code's HTTP status, and what it means or what to do about it. A socket's `error` has the code and no status. */
export type ErrorEntry = readonly [status: number, meaning: string];

export type ErrorEntries = Readonly<Record<string, ErrorEntry>>;
