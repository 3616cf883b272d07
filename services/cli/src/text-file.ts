import { createReadStream } from 'node:fs';

const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder. Name the files in it.',
  EACCES: 'You may not read this file.',
};

/** A short file has too few letters to tell one code page from another, so only the Western one is offered. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

async function textOf(bytes: Buffer): Promise<string> {
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  // The detector spells UTF-16's byte orders with a hyphen that the decoder does not take.
  return legacyHookDecode(bytes, encoding?.replace('16-', '16'));
}

/** A user's text file, or standard input for `-`. Throws an error that says in plain words why it cannot be read. */
export async function readTextFile(path: string, bytesMax: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === '-'
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > bytesMax) throw new Error(`The file is larger than ${bytesMax / 2 ** 20} MiB. Split it.`);
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(REASONS[code] ?? message, { cause: error });
  }
  return textOf(Buffer.concat(chunks));
}
