type Body = () => Promise<unknown>;

/** As `testTimeout` in `jest.config.js`. */
const TIMEOUT_MS = 120_000;

/**
 * Declares a test whose outcome other tests build on, such as a backup that they restore. They await the function that
 * this returns, which runs the test's body unless that has happened already.
 */
export function testOnce(name: string, body: Body, timeoutMs?: number): Body {
  let outcome: Promise<unknown> | undefined;
  const run = () => (outcome ??= body());
  test(name, async () => void (await run()), timeoutMs);
  return run;
}

/**
 * For steps that cannot be undone, such as a migration's. It gives a function that declares each step as a test. A
 * step first takes the earlier steps that have not been taken, so it can be run alone or in a shuffled suite.
 */
export function story(): (name: string, body: Body, timeoutMs?: number) => void {
  let takeSoFar: Body = () => Promise.resolve();
  let totalMs = 0;
  return (name, body, timeoutMs = TIMEOUT_MS) => {
    const takeEarlier = takeSoFar;
    totalMs += timeoutMs;
    takeSoFar = testOnce(name, () => takeEarlier().then(body), totalMs);
  };
}
