import { createProgram } from './program.js';

export async function run(): Promise<void> {
  const program = createProgram();

  // A reader that has had enough, such as `head` or a closed terminal, is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
  });

  try {
    await program.parseAsync();
  } catch (error) {
    const isBug = error instanceof TypeError || error instanceof ReferenceError || !(error instanceof Error);
    if (isBug) throw error;
    program.error(`error: ${error.message}`);
  }
}
