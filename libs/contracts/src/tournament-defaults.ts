/** What each kind of tournament has where its settings leave it out. Forms show these in their blank fields. */
export const TOURNAMENT_DEFAULTS = {
  live: { startingStack: 10_000, levelSeconds: 1200 },
  scheduled: { startingStack: 10_000, levelSeconds: 600 },
  sit_and_go: { startingStack: 1500, levelSeconds: 180 },
} as const;
