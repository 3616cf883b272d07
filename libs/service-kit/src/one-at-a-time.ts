/**
 * Wraps `run` so that its runs never overlap. Callers that arrive during a run share the next, so no result is stale.
 */
export function oneAtATime<Result>(run: () => Promise<Result>): () => Promise<Result> {
  let previous: Promise<unknown> = Promise.resolve();
  let next: Promise<Result> | undefined;
  return () => {
    if (!next) {
      next = previous.then(() => {
        next = undefined;
        return run();
      });
      previous = next.catch(() => undefined);
    }
    return next;
  };
}
