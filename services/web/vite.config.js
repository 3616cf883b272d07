import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';

/** Writes the .gz and .br files that the gateway serves in place of the originals. */
const precompress = {
  name: 'precompress',
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      const path = join(dir, name);
      const bytes = readFileSync(path);
      writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
      writeFileSync(`${path}.br`, brotliCompressSync(bytes));
    }
  },
};

export default defineConfig({
  plugins: [react(), precompress],
  resolve: { conditions: ['@cardroom/source', ...defaultClientConditions] },
  build: {
    // The Content-Security-Policy allows no font in a data: URL.
    assetsInlineLimit: 0,
    rollupOptions: { input: ['index.html', 'reference.html'] },
  },
});
