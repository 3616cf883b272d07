import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { scratch } from '../support/index.js';
import { findHelm } from './programs.js';
import type { Container } from './rehearsal.js';

type Probe = { httpGet: { path: string } };

interface Pod {
  securityContext: { runAsNonRoot: boolean };
  volumes?: { name: string; persistentVolumeClaim?: { claimName: string } }[] | null;
  containers: {
    volumeMounts?: { name: string }[] | null;
    command?: string[];
    args?: string[];
    env: { name: string; value?: string; valueFrom?: { secretKeyRef?: { name: string; key: string } } }[];
    resources: { requests?: object; limits?: object };
    startupProbe: Probe;
    livenessProbe: Probe;
    readinessProbe: Probe;
  }[];
}

interface Manifest {
  kind: string;
  metadata: { name: string; labels: Record<string, string> };
  data?: Record<string, string>;
  spec?: { replicas?: number; template?: { spec: Pod }; jobTemplate?: Manifest };
}

/** Runs `helm VERB … CHART` with these values. */
export async function helm(args: string[], values: object): Promise<string> {
  const { folder, reaper } = scratch();
  const file = join(folder, 'values.json');
  writeFileSync(file, JSON.stringify(values));
  return (await findHelm())(...args, 'deploy/helm/cardroom', '--values', file).finally(() => reaper.reap());
}

export function podOf({ spec }: Manifest): Pod | undefined {
  return (spec?.jobTemplate?.spec ?? spec)?.template?.spec;
}

/** What the chart makes of some values, for a release named `cardroom` in the namespace `games`. */
export class Release {
  private constructor(readonly manifests: Manifest[]) {}

  static async of(values: object): Promise<Release> {
    const documents = parseAllDocuments(await helm(['template', '--namespace', 'games', 'cardroom'], values));
    expect(documents.flatMap(({ errors }) => errors)).toEqual([]);
    return new Release(documents.map((document) => document.toJS()).filter(Boolean));
  }

  /** By component. */
  all(...kinds: string[]): Record<string, Manifest> {
    const found = this.manifests.filter(({ kind }) => kinds.includes(kind));
    return Object.fromEntries(
      found.map((each) => [each.metadata.labels['app.kubernetes.io/component'], each]),
    );
  }

  spec(component: string): Pod['containers'][number] {
    return podOf(this.all('Deployment', 'StatefulSet', 'Job', 'CronJob')[component]!)!.containers[0]!;
  }

  /** Fills in its environment as the kubelet does: in order, and leaving an unknown `$(NAME)` as it is. */
  container(component: string, podName = component): Container {
    const { command, args, env: settings } = this.spec(component);
    const secrets = this.all('Secret').secrets!.data!;
    const env: Record<string, string> = {};
    for (const { name, value, valueFrom } of settings) {
      const key = valueFrom?.secretKeyRef?.key;
      env[name] =
        value?.replace(/\$\((\w+)\)/g, (whole, other) => env[other] ?? whole) ??
        (key ? atob(secrets[key]!) : podName);
    }
    return { command, args, env };
  }
}
