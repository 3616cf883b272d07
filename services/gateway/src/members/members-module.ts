import { Global, Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { Bearers } from '../transport/bearers.js';
import { ListedOrigins } from '../transport/listed-origins.js';
import { Breaks } from './access/breaks.js';
import { TokenBearers } from './access/token-bearers.js';
import { TokenOverrides } from './access/token-overrides.js';
import { AccountsModule } from './accounts/accounts-module.js';
import { AdminLog } from './admin-log/admin-log.js';
import { AdminLogInterceptor } from './admin-log/admin-log-interceptor.js';
import { Codes } from './codes/codes.js';
import { SignUpGate } from './admission/sign-up-gate.js';
import { InvitationsController } from './admission/invitations-controller.js';
import { ApiKeys } from './keys/api-keys.js';
import { KeysController } from './keys/keys-controller.js';
import { OutsideIdentities } from './outside/outside-identities.js';
import { PasswordsController } from './passwords/passwords-controller.js';
import { Passwords } from './passwords/passwords.js';
import { RecoveryCodes } from './passwords/recovery-codes.js';
import { ResetsController } from './passwords/resets-controller.js';
import { LogoController } from './room-settings/logo-controller.js';
import { ManifestController } from './room-settings/manifest-controller.js';
import { RoomSettings } from './room-settings/room-settings.js';
import { SecondFactors } from './second-factor/second-factors.js';
import { SessionUse } from './sessions/session-use.js';
import { SessionsController } from './sessions/sessions-controller.js';
import { Sessions } from './sessions/sessions.js';
import { LoginController } from './sign-in/login-controller.js';
import { SignInController } from './sign-in/sign-in-controller.js';
import { SignUp } from './sign-in/sign-up.js';
import { ProviderStore } from './single-sign-on/provider-store.js';
import { SsoLinkController } from './single-sign-on/sso-link-controller.js';
import { SsoLoginController } from './single-sign-on/sso-login-controller.js';
import { SsoSettingsController } from './single-sign-on/sso-settings-controller.js';
import { Tickets } from './single-sign-on/tickets.js';
import { SiteLinksController } from './site/site-links-controller.js';
import { SiteSessionsController } from './site/site-sessions-controller.js';
import { AdminAccountsController } from './staff/admin-accounts-controller.js';
import { FirstAdminController } from './staff/first-admin-controller.js';
import { SecondFactorController } from './staff/second-factor-controller.js';

/**
 * What the features may inject, beside the accounts. The transport layer, which lies under this one, gets the first
 * two.
 */
const SHARED = [
  { provide: Bearers, useClass: TokenBearers },
  { provide: ListedOrigins, useExisting: RoomSettings },
  AdminLog,
  Breaks,
  Codes,
  SignUpGate,
  OutsideIdentities,
  Passwords,
  RoomSettings,
  Sessions,
  SignUp,
  TokenOverrides,
];

/** Accounts, sessions and the room's settings. It is global, as the layers under it are. */
@Global()
@Module({
  imports: [AccountsModule],
  controllers: [
    AdminAccountsController,
    FirstAdminController,
    InvitationsController,
    KeysController,
    LoginController,
    LogoController,
    ManifestController,
    PasswordsController,
    ResetsController,
    SecondFactorController,
    SessionsController,
    SignInController,
    SiteLinksController,
    SiteSessionsController,
    SsoLinkController,
    SsoLoginController,
    SsoSettingsController,
  ],
  providers: [
    { provide: APP_INTERCEPTOR, useClass: AdminLogInterceptor },
    { provide: APP_INTERCEPTOR, useExisting: SessionUse },
    ApiKeys,
    ProviderStore,
    RecoveryCodes,
    SecondFactors,
    SessionUse,
    Tickets,
    ...SHARED,
  ],
  exports: [AccountsModule, ...SHARED],
})
export class MembersModule {}
