import { z } from 'zod';

const ORIGINS_MAX = 50;
/** The origins all go in one header, and a proxy such as nginx takes only 4 KB of headers by default. */
const ORIGINS_LENGTH_MAX = 3000;
/** The hosts that a Content-Security-Policy can name. A URL's host may hold a `;` or a quote, which would break it. */
const HOST_NAME = /^[a-z0-9-]+(\.[a-z0-9-]+)*$/;

function faultIn(text: string): string | undefined {
  if (text.includes('*')) return 'There are no wildcards. List each site, such as https://club.example.';
  if (text === 'null') return '"null" stands for every sandboxed page and local file, so it is not allowed.';
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text))
    return 'Give an address that starts with https:// or http://, such as https://club.example.';
  const { href, origin, hostname } = new URL(text);
  if (!HOST_NAME.test(hostname))
    return 'Give a host name of letters, digits and hyphens, or an IPv4 address.';
  if (href !== `${origin}/`) return `An origin has no path, query or user name. Give ${origin}.`;
  return undefined;
}

/** A site's scheme, host and port, respelt as a browser sends them in `Origin`. */
const SiteOrigin = z
  .string()
  .trim()
  .max(300)
  .superRefine((text, context) => {
    const message = faultIn(text);
    if (message) context.addIssue({ code: 'custom', message });
  })
  .overwrite((text) => (faultIn(text) ? text : new URL(text).origin));

export const SiteOrigins = z
  .array(SiteOrigin)
  .max(ORIGINS_MAX)
  .overwrite((origins) => [...new Set(origins)])
  .refine(
    (origins) => origins.join(' ').length <= ORIGINS_LENGTH_MAX,
    `Together they have at most ${ORIGINS_LENGTH_MAX} characters.`,
  )
  .describe(
    'The sites that may call the API from a browser and frame the web client, such as `https://club.example`. None at first',
  );
