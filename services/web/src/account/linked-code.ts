import { useLocationProperty } from 'wouter/use-browser-location';

/** The code of a link such as /reset#CODE. A browser sends a fragment to no server, so no proxy logs it. */
export function useLinkedCode(): string | null {
  return useLocationProperty(() => new URLSearchParams(`code=${location.hash.slice(1)}`).get('code'));
}
