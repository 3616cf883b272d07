import type { Invitation } from '@cardroom/contracts/api';
import { sql, type SqlBool } from 'kysely';

export const STATUS = sql<Invitation['status']>`case
  when withdrawn_at is not null then 'withdrawn' when used = uses then 'used'
  when expires_at <= now() then 'expired' else 'open' end`;
export const IS_OPEN = sql<SqlBool>`${STATUS} = 'open'`;
