// Every process of the test's room loads this first. In the casino's it adds one game to the list, as a developer would.
if (process.argv[1]?.endsWith('services/casino/dist/main.js')) {
  // This also turns source maps on, so the casino runs its modules and not its bundle.
  await import('../../loader/register.js');
  const { coinToss } = await import('../../support/coin-toss.ts');
  const { GAMES } = await import(new URL('games/games.js', `file://${process.argv[1]}`).href);
  GAMES.push({ rules: coinToss });
}
