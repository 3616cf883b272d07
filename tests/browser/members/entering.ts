import type { Site } from '../fixtures/site.js';

export function entering(site: Site): void {
  test('a stranger is asked who they are', async () => {
    const visitor = await site.visit('/');
    await visitor.button('Sign in').waitFor();
  });
}
