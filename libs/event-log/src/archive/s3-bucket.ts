import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bucket } from './bucket.js';

/** The pause before each further try at a store that is busy or out of reach. */
const RETRY_DELAYS_MS = [100, 500];

interface S3Settings {
  readonly endpoint: string;
  readonly region: string;
  readonly accessKey: string;
  readonly secretKey: string;
  readonly bucket: string;
  /** Empty, or begins with a slash. */
  readonly prefix: string;
}

interface Limits {
  /** For one call, with all its tries. */
  readonly timeoutMs: number;
  readonly bytesMax: number;
}

interface Answer {
  readonly status: number;
  readonly body: Buffer;
}

/** S3's error code. The rest of its answer may quote the access key, and is never shown. */
function codeIn({ body }: Answer): string | undefined {
  return /<Code>([A-Za-z\d]{1,64})<\/Code>/.exec(body.toString('utf8', 0, 4096))?.[1];
}

function reasonOf(error: unknown): string {
  const { name, message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
  return name === 'TimeoutError' ? 'it did not answer in time' : (cause?.code ?? cause?.message ?? message);
}

/** A bucket in any S3 store. It speaks only to the endpoint that it is given, with the keys that it is given. */
export class S3Bucket implements Bucket {
  readonly where: string;
  /** Truly private, so that a logger that is given this object cannot print the keys. */
  readonly #settings: S3Settings;

  constructor(
    settings: S3Settings,
    private readonly limits: Limits = { timeoutMs: 120_000, bytesMax: 256 * 1024 * 1024 },
  ) {
    this.#settings = settings;
    this.where = `s3://${settings.bucket}${settings.prefix}`;
  }

  async get(key: string): Promise<Uint8Array | undefined> {
    const answer = await this.ask('GET', key);
    if (answer.status === 200) return answer.body;
    if (answer.status === 404 && codeIn(answer) === 'NoSuchKey') return undefined;
    throw this.refusal('read', key, answer);
  }

  async put(key: string, bytes: Uint8Array): Promise<void> {
    if (bytes.length > this.limits.bytesMax)
      throw new Error(`Cannot write ${this.where}/${key}: it is over ${this.limits.bytesMax} bytes.`);
    const answer = await this.ask('PUT', key, bytes);
    if (answer.status !== 200) throw this.refusal('write', key, answer);
  }

  private refusal(verb: string, key: string, answer: Answer): Error {
    const words = [answer.status, codeIn(answer)].filter(Boolean).join(' ');
    return new Error(`Cannot ${verb} ${this.where}/${key}: the store answered ${words}.`);
  }

  private async ask(method: 'GET' | 'PUT', key: string, body?: Uint8Array): Promise<Answer> {
    const signal = AbortSignal.timeout(this.limits.timeoutMs);
    for (let tries = 0; ; tries++) {
      const delayMs = RETRY_DELAYS_MS[tries];
      try {
        const answer = await this.askOnce(method, key, body, signal);
        const isBusy = answer.status >= 500 || answer.status === 429;
        if (!isBusy || delayMs === undefined) return answer;
      } catch (error) {
        if (delayMs === undefined || signal.aborted) {
          const verb = method === 'GET' ? 'read' : 'write';
          const store = new URL(this.#settings.endpoint).host;
          throw new Error(`Cannot ${verb} ${this.where}/${key} at ${store}: ${reasonOf(error)}.`, {
            cause: error,
          });
        }
      }
      await sleep(delayMs);
    }
  }

  private async askOnce(
    method: string,
    key: string,
    body: Uint8Array | undefined,
    signal: AbortSignal,
  ): Promise<Answer> {
    const { AwsV4Signer } = await import('aws4fetch');
    const { endpoint, region, accessKey, secretKey, bucket, prefix } = this.#settings;
    const bodyHash = createHash('sha256').update(body ?? '');
    const { url, headers } = await new AwsV4Signer({
      method,
      url: `${endpoint.replace(/\/+$/, '')}/${bucket}${prefix}/${key}`,
      // With the hash signed, the store refuses bytes that changed on the way.
      headers: { 'x-amz-content-sha256': bodyHash.digest('hex'), 'accept-encoding': 'identity' },
      service: 's3',
      region,
      accessKeyId: accessKey,
      secretAccessKey: secretKey,
    }).sign();
    // A redirect would take the request to a host that the owner has not named.
    const response = await fetch(url, { method, headers, body, signal, redirect: 'manual' });
    const parts: Uint8Array[] = [];
    let bytes = 0;
    for await (const part of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      bytes += part.length;
      if (bytes > this.limits.bytesMax) throw new Error(`it is over ${this.limits.bytesMax} bytes`);
      parts.push(part);
    }
    return { status: response.status, body: Buffer.concat(parts) };
  }
}
