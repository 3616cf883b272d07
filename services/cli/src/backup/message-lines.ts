import type { Readable } from 'node:stream';
import type { Stored } from '@cardroom/event-log';

/** A stream's message, as a line of a backup's file. */
export interface Line {
  readonly subject: string;
  readonly sequence: number;
  readonly base64: string;
}

export function lineOf({ subject, sequence, bytes }: Stored): string {
  return `${JSON.stringify({ subject, sequence, base64: Buffer.from(bytes).toString('base64') } satisfies Line)}\n`;
}

/**
 * Parses a file of JSON lines. Unlike `readline`, it reads at most one chunk ahead, however slowly the lines are
 * taken.
 */
export async function* linesOf<Value = Line>(
  backup: { read(name: string): Readable },
  file: string,
): AsyncIterable<Value> {
  let begun = '';
  for await (const chunk of backup.read(file).setEncoding('utf8') as AsyncIterable<string>) {
    const [first = '', ...others] = chunk.split('\n');
    const lines = [begun + first, ...others];
    begun = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line) as Value;
  }
}
