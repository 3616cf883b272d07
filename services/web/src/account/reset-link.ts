/** The code is in the fragment, which a browser sends to no server or proxy. */
export function resetLinkOf(code: string): string {
  return `${location.origin}/reset#${code}`;
}
