import Bowser from 'bowser';

const USER_AGENT_MAX = 400;

/** A few words by which a member knows a session, such as "Firefox on Windows". A program is named as it names itself. */
export function deviceOf(userAgent: string | undefined): string | null {
  if (!userAgent) return null;
  const { browser, os } = Bowser.parse(userAgent.slice(0, USER_AGENT_MAX));
  if (browser.name && os.name) return `${browser.name.slice(0, 40)} on ${os.name}`;
  return /^[\w.-]{1,40}/.exec(userAgent)?.[0] ?? null;
}
