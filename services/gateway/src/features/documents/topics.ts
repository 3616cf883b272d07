/** A heading of the reference, and a tag in OpenAPI. */
interface Topic {
  readonly name: string;
  readonly description: string;
  /** A route belongs to the topic that has the longest beginning of its path. */
  readonly paths: readonly string[];
}

export const TOPICS: readonly Topic[] = [
  {
    name: 'Signing in',
    description: 'What the room offers, and each way to get a token.',
    paths: ['/room', '/auth'],
  },
  { name: 'Account', description: "The caller's name, password, sessions and data.", paths: ['/me'] },
  { name: 'Wallet', description: "The caller's chips, and where they went.", paths: ['/wallet'] },
  {
    name: 'Tables',
    description: 'Finding, opening and hosting cash tables. Sitting down and playing are done on the socket.',
    paths: ['/tables', '/quick-seat', '/me/waits', '/me/tables', '/bot-seats'],
  },
  {
    name: 'Hands',
    description: 'Finished poker hands: replays, exports, proofs and links.',
    paths: ['/hands', '/tables/:id/hands', '/me/hand-links', '/shared-hand'],
  },
  {
    name: 'Other players',
    description: 'Private notes, muting, and reports to staff.',
    paths: ['/me/notes', '/me/mutes', '/reports', '/tables/:id/reports'],
  },
  {
    name: 'Limits and results',
    description: "A player's own limits and breaks, and what they have won or lost.",
    paths: ['/me/protection', '/me/limits', '/me/breaks', '/me/may-play', '/me/results'],
  },
  {
    name: 'Tournaments',
    description: 'Live and online tournaments: their settings, entries, clock, prizes and deals.',
    paths: ['/tournaments', '/me/tournaments', '/blind-structure', '/wall-clock'],
  },
  {
    name: 'Tournament players',
    description: "A tournament's field, as its director enters, seats and busts it.",
    paths: ['/tournaments/:id/players', '/tournaments/:id/busts', '/tournaments/:id/seats', '/members'],
  },
  {
    name: 'Tournament tables',
    description: "A tournament's tables, their balance, hand-for-hand, and a venue's blueprints.",
    paths: [
      '/tournaments/:id/tables',
      '/tournaments/:id/balance',
      '/tournaments/:id/hand-for-hand',
      '/blueprints',
    ],
  },
  {
    name: 'Templates and schedules',
    description: 'Saved set-ups, and the rules that open tournaments from them.',
    paths: ['/templates', '/tournaments/:id/template', '/schedules'],
  },
  {
    name: 'Seasons',
    description: 'Leagues of tournaments, with their points and standings.',
    paths: ['/seasons'],
  },
  {
    name: 'Casino',
    description: "The routes that every casino game has, and the caller's past rounds.",
    paths: ['/casino', '/me/rounds'],
  },
  {
    name: 'Roulette',
    description:
      "Roulette's tables, prices and proofs. Wagers are placed on the socket, or with `casinoMove`.",
    paths: ['/roulette', '/admin/roulette'],
  },
  {
    name: 'HedgeEm',
    description: "A game of betting on Hold'em hands that are dealt face up.",
    paths: ['/hedgeem'],
  },
  { name: 'Finance', description: "The ledger's reports, postings and reconciliation.", paths: ['/finance'] },
  {
    name: 'Members',
    description: "Staff's work on accounts: roles, bans, invitations, imports and erasure.",
    paths: ['/admin/accounts', '/admin/invitations', '/admin/imports', '/admin/first-link'],
  },
  {
    name: 'The floor',
    description: "Staff's view of tables, hands, chat and players' reports.",
    paths: [
      ...['/admin/tables', '/admin/closed-tables', '/admin/hands', '/admin/accounts/:id/hands'],
      ...['/admin/chat', '/admin/mutes', '/admin/accounts/:id/mute', '/admin/reports', '/admin/leads'],
    ],
  },
  {
    name: 'Your site',
    description: "API keys, sessions for a site's own users, single sign-on and webhooks.",
    paths: [
      '/admin/keys',
      '/admin/sessions',
      '/admin/accounts/:id/external-id',
      '/admin/sso',
      '/admin/webhooks',
    ],
  },
  { name: 'The room', description: "The room's settings, maintenance, logs and upkeep.", paths: ['/admin'] },
];

export function topicOf(path: string): string {
  const [longest] = TOPICS.flatMap(({ name, paths }) => paths.map((start) => ({ name, start })))
    .filter(({ start }) => `${path}/`.startsWith(`${start}/`))
    .sort((a, b) => b.start.length - a.start.length);
  if (!longest) throw new Error(`No topic has ${path}. Add its beginning to one.`);
  return longest.name;
}
