import { isProtectedUrl } from '@cardroom/contracts/api';
import type { CustomFetch } from 'openid-client';
import { Refusal } from '../../base/refusal.js';
import { badAnswer, causesOf, providerDown } from './provider-faults.js';

const ANSWER_WITHIN_MS = 5000;
const ANSWER_BYTES_MAX = 512 * 1024;

/** Tells the staff where to look, by the code of Node's error. */
function whyUnreachable(error: unknown): string {
  const code = String(causesOf(error).findLast((cause) => typeof cause.code === 'string')?.code);
  if (/^(ENOTFOUND|EAI_AGAIN)$/.test(code)) return ': its name is not found';
  if (/CERT|SIGNATURE/.test(code)) return ': its certificate is not trusted';
  return code === 'ECONNREFUSED' ? ': it refuses connections' : '';
}

async function bodyOf(response: Response): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes > ANSWER_BYTES_MAX) throw badAnswer(`it is over ${ANSWER_BYTES_MAX / 1024} KB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Every call to the provider goes through this, which bounds its time and its answer, and follows no redirect. */
export const fetchFromProvider: CustomFetch = async (url, { method, headers, body }) => {
  if (!isProtectedUrl(url)) throw badAnswer('it names an address that is not https');
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  try {
    const response = await fetch(url, { method, headers, body, signal, redirect: 'manual' });
    const answer = await bodyOf(response);
    const { status } = response;
    if (status >= 500 || status === 429) throw providerDown(`has a fault (status ${status})`);
    return new Response(answer.length > 0 ? answer : null, { status, headers: response.headers });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (signal.aborted) throw providerDown(`did not answer within ${ANSWER_WITHIN_MS / 1000} s`);
    throw providerDown(`cannot be reached${whyUnreachable(error)}`);
  }
};
