import type { z } from 'zod';
import { accountRoutes, moneyRoutes } from './account-routes.js';
import { adminRoutes } from './admin-routes.js';
import { blueprintRoutes } from './blueprint-routes.js';
import { botRoutes } from './bot-routes.js';
import { casinoRoutes } from './casino-routes.js';
import { dealRoutes, purchaseRoutes } from './club-routes.js';
import { credentialRoutes } from './credentials.js';
import { doorRoutes } from './door.js';
import { chatRoutes } from './chat.js';
import { entrantRoutes } from './entrant-routes.js';
import { fairnessRoutes } from './fairness-routes.js';
import { financeRoutes } from './finance-routes.js';
import { handLinkRoutes } from './hand-links.js';
import { handRoutes, staffHandRoutes } from './hand-routes.js';
import { integrityRoutes } from './integrity.js';
import { keyRoutes } from './keys.js';
import { lossRoutes } from './loss.js';
import { memberSearchRoutes } from './member-search.js';
import { noteRoutes } from './notes.js';
import { overviewRoutes } from './overview.js';
import { privacyRoutes } from './privacy.js';
import { protectionRoutes } from './protection.js';
import { roomRoutes } from './room-routes.js';
import { maintenanceRoutes } from './room-status.js';
import { scheduleRoutes } from './schedules.js';
import { seasonExportRoutes, seasonRoutes } from './seasons.js';
import { seatingRoutes } from './seating-routes.js';
import { sheetRoutes } from './sheets.js';
import { ssoRoutes } from './single-sign-on.js';
import { siteSessionRoutes } from './site-sessions.js';
import { firstAdminRoutes, secondFactorRoutes } from './staff.js';
import { tableRoutes } from './table-routes.js';
import { statementRoutes } from './statement.js';
import { structureRoutes } from './structure.js';
import { templateRoutes } from './templates.js';
import { timelineRoutes } from './timeline.js';
import { tournamentRoutes } from './tournament-routes.js';
import { waitingRoutes } from './waiting-routes.js';
import { webhookRoutes } from './webhooks.js';

export const API_PREFIX = '/api/v1';

export const routes = {
  ...accountRoutes,
  ...credentialRoutes,
  ...secondFactorRoutes,
  ...ssoRoutes,
  ...firstAdminRoutes,
  ...keyRoutes,
  ...siteSessionRoutes,
  ...moneyRoutes,
  ...statementRoutes,
  ...protectionRoutes,
  ...timelineRoutes,
  ...privacyRoutes,
  ...financeRoutes,
  ...sheetRoutes,
  ...tableRoutes,
  ...handRoutes,
  ...handLinkRoutes,
  ...noteRoutes,
  ...staffHandRoutes,
  ...botRoutes,
  ...casinoRoutes,
  ...fairnessRoutes,
  ...adminRoutes,
  ...overviewRoutes,
  ...maintenanceRoutes,
  ...roomRoutes,
  ...doorRoutes,
  ...lossRoutes,
  ...integrityRoutes,
  ...chatRoutes,
  ...tournamentRoutes,
  ...entrantRoutes,
  ...purchaseRoutes,
  ...dealRoutes,
  ...seatingRoutes,
  ...blueprintRoutes,
  ...templateRoutes,
  ...scheduleRoutes,
  ...seasonRoutes,
  ...seasonExportRoutes,
  ...memberSearchRoutes,
  ...structureRoutes,
  ...waitingRoutes,
  ...webhookRoutes,
};

export type Routes = typeof routes;

type Parsed<R, Part extends string> = R extends Record<Part, infer Schema> ? z.output<Schema> : undefined;

/** A route's request, once validated. */
export interface InputOf<Name extends keyof Routes> {
  readonly params: Parsed<Routes[Name], 'params'>;
  readonly query: Parsed<Routes[Name], 'query'>;
  readonly body: Parsed<Routes[Name], 'body'>;
}

export type AnswerOf<Name extends keyof Routes> = Routes[Name]['answer'] extends z.ZodType
  ? z.output<Routes[Name]['answer']>
  : string;
