import { defineConfig } from 'vite';

// `cardroom/poker` as one module with no imports. Inside a single function V8 knows which function each call
// means, which it cannot know across modules, and the engine runs about a sixth faster.
export default defineConfig({
  logLevel: 'warn',
  build: {
    lib: { entry: 'dist/engine/index.js', formats: ['iife'], name: 'engine', fileName: () => 'engine.js' },
    target: 'esnext',
    minify: false,
    emptyOutDir: false,
    rolldownOptions: {
      output: {
        postFooter: 'export const { ActionType, gameReducer, IllegalActionError, PokerEngine } = engine;',
      },
    },
  },
});
