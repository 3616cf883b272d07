/**
 * Resolves at the first signal to stop. The listeners stay, because under npm one Ctrl-C arrives twice and the
 * second must not cut the stop short.
 */
export function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
}
