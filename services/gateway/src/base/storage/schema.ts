import type { Role } from '@cardroom/contracts/api';
import type { Schema } from '@cardroom/service-kit';
import { type Generated, type Kysely, sql } from 'kysely';
import type { AnnouncedDecision } from '../staff-decision.js';
import { adminMigration, type AdminTables } from './admin-schema.js';
import { chatMigration, type ChatTables } from './chat-schema.js';
import { crowdMigration } from './crowd-schema.js';
import { credentialsMigration, type CredentialTables } from './credential-schema.js';
import { entrantsMigration, type EntrantTables } from './entrant-schema.js';
import { handLinksMigration, type HandLinkTables } from './hand-link-schema.js';
import { importsMigration, type ImportTables } from './import-schema.js';
import { invitesMigration, type InviteTables } from './invite-schema.js';
import { maintenanceMigration, type MaintenanceTables } from './maintenance-schema.js';
import { modeMigration } from './mode-schema.js';
import { namesMigration, type NameTables } from './name-schema.js';
import { notesMigration, type NoteTables } from './note-schema.js';
import { outsideMigration, type OutsideTables } from './outside-schema.js';
import { removalMigration, type RemovalTables } from './removal-schema.js';
import { reportsMigration, type ReportTables } from './report-schema.js';
import { restoreMigration, type RestoreTables } from './restore-schema.js';
import { roomMigration, type RoomTables } from './room-schema.js';
import { seatLinkMigration } from './seat-link-schema.js';
import { secondFactorMigration, type SecondFactorTables } from './second-factor-schema.js';
import { signOutMigration, type SignOutTables } from './sign-out-schema.js';
import { ssoMigration, type SsoTables } from './sso-schema.js';
import { upkeepMigration, type UpkeepTables } from './upkeep-schema.js';
import { webhooksMigration, type WebhookTables } from './webhook-schema.js';

export interface GatewayTables
  extends
    AdminTables,
    ChatTables,
    CredentialTables,
    EntrantTables,
    HandLinkTables,
    ImportTables,
    InviteTables,
    MaintenanceTables,
    NameTables,
    NoteTables,
    OutsideTables,
    RemovalTables,
    ReportTables,
    RestoreTables,
    RoomTables,
    SecondFactorTables,
    SignOutTables,
    SsoTables,
    UpkeepTables,
    WebhookTables {
  accounts: {
    id: string;
    name: string;
    name_key: string;
    /** Null for guests, bots, and members who have not set one yet. */
    password_hash: string | null;
    /** A digest of the command id that last set the password, by which a repeat of that request is known. */
    password_set_under: string | null;
    is_bot: boolean;
    is_guest: boolean;
    roles: Generated<Role[]>;
    /** A digest of the Idempotency-Key that the account was opened under. */
    signup_key: string | null;
    /** Free chips that the wallet has not yet confirmed. */
    welcome_owed: number;
    created_at: Generated<Date>;
    ban: AnnouncedDecision | null;
    /** When its name, kind, roles, ban or epoch last changed. Every gateway reads the accounts that have. */
    standing_changed_at: Date | null;
    /** Rises when a ban is lifted, which ends every token issued before. */
    token_epoch: Generated<number>;
    /** The version of the rule that made its rows in `name_looks`; 0 while it has none. */
    looks_version: Generated<number>;
    /** Set while an erasure is under way, so that another gateway can finish it. */
    erasing_since: Date | null;
    /** An erased account stays as a row with a label for its name, since the logs and the ledger have its id. */
    erased_at: Date | null;
  };
  sessions: {
    id: string;
    account_id: string;
    generation: number;
    refreshed_at: Date;
    /** This and the rest are null for a session that release 0.1.0 began, until it is used. */
    used_at: Date | null;
    began_at: Date | null;
    address: string | null;
    device: string | null;
    /** For a session that someone else asked for: the id of their key, or of their own session. */
    asked_by: string | null;
  };
  mutes: { player_id: string; muted_id: string };
  /** `asked_by` is null where staff or the room itself asked. */
  bot_seats: { id: string; table_id: string; bot_id: string; asked_by: string | null };
}

export const gatewaySchema: Schema = {
  name: 'gateway',
  migrations: {
    '001-accounts': {
      up: async (db: Kysely<unknown>) => {
        await sql`
          create table accounts (
            id text primary key,
            name text not null,
            name_key text not null unique,
            password_hash text,
            is_bot boolean not null,
            roles text[] not null default '{player}',
            signup_key text,
            welcome_owed bigint not null,
            created_at timestamptz not null default now()
          );
          create index on accounts (id) where welcome_owed > 0;
          create index on accounts (created_at) where is_bot;

          create table sessions (
            id text primary key,
            account_id text not null references accounts,
            generation integer not null,
            refreshed_at timestamptz not null
          );
          create index on sessions (account_id, refreshed_at);

          create table mutes (
            player_id text not null,
            muted_id text not null references accounts,
            primary key (player_id, muted_id)
          );

          create table bot_seats (
            id text primary key,
            table_id text not null,
            bot_id text not null unique references accounts
          );
          create index on bot_seats (table_id);
        `.execute(db);
      },
    },
    '002-admin': adminMigration,
    '003-reports': reportsMigration,
    '004-maintenance': maintenanceMigration,
    '005-sign-outs': signOutMigration,
    '006-mode': modeMigration,
    '007-credentials': credentialsMigration,
    '008-second-factors': secondFactorMigration,
    '009-room': roomMigration,
    '010-imports': importsMigration,
    '011-names': namesMigration,
    '012-chat': chatMigration,
    '013-removals': removalMigration,
    '014-crowds': crowdMigration,
    '015-upkeep': upkeepMigration,
    '016-seat-links': seatLinkMigration,
    '017-entrants': entrantsMigration,
    '018-invites': invitesMigration,
    '019-notes': notesMigration,
    '020-hand-links': handLinksMigration,
    '021-outside': outsideMigration,
    '022-single-sign-on': ssoMigration,
    '023-webhooks': webhooksMigration,
    '024-restores': restoreMigration,
  },
};
