import { bucketFaults } from '@cardroom/event-log';
import { z } from 'zod';
import { defaultSecretsIn } from './default-secrets.js';
import { SETTINGS, variableOf } from './settings.js';

/** The schemas of these settings, for a service to extend its config with. */
export function settingsNamed<Key extends keyof typeof SETTINGS>(...keys: Key[]): Pick<typeof SETTINGS, Key> {
  return Object.fromEntries(keys.map((key) => [key, SETTINGS[key]])) as Pick<typeof SETTINGS, Key>;
}

/** What every service is told. */
export const BaseConfig = z.object(
  settingsNamed(
    'mode',
    'host',
    'port',
    'metricsHost',
    'metricsPort',
    'logLevel',
    'natsUrl',
    'natsReplicas',
    'natsStoreBytes',
    'archive',
    'archiveEndpoint',
    'archiveRegion',
    'archiveAccessKey',
    'archiveSecretKey',
    'diskFolder',
    'leaseMs',
  ),
);
export type BaseConfig = z.infer<typeof BaseConfig>;

/** Injects the service's checked settings. */
export const CONFIG = Symbol('config');

export class ConfigError extends Error {}

/** Throws one line that names every bad setting, but no value, since some are secret. */
export function readConfig<Schema extends z.ZodObject>(
  schema: Schema,
  env: NodeJS.ProcessEnv,
): z.output<Schema> {
  const given = Object.keys(schema.shape).map((key) => [key, env[variableOf(key)] || undefined]);
  const config = schema.safeParse(Object.fromEntries(given));
  const faults = config.success
    ? [...bucketFaults(config.data), ...defaultSecretsIn(env)]
    : config.error.issues.map(({ path, message }) => `${variableOf(path[0] ?? '')} ${message}`);
  if (config.success && faults.length === 0) return config.data;
  throw new ConfigError(`Bad setting: ${faults.join('; ')}.`);
}
