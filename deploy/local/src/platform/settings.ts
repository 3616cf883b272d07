export type Mode = 'demo' | 'production';

export interface RoomSettings {
  /** The package's top folder, which holds `services/` and `deploy/`. */
  readonly root: string;
  readonly data: string;
  readonly env: NodeJS.ProcessEnv;
}

export interface StartSettings extends RoomSettings {
  readonly mode: Mode;
  readonly bots: boolean;
  /** The gateway's. All else listens on loopback. */
  readonly host: string;
  /** 0 is any free port. Without it, 3000 if that is free. */
  readonly port: number | undefined;
  /** The first of the services' ports for `/metrics`; 0 is any free ones. */
  readonly metricsPort?: number;
}
