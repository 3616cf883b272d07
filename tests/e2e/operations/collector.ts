import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

interface RawSpan {
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  name: string;
  attributes: unknown[];
  events: unknown[];
}

interface Export {
  resourceSpans: {
    resource: { attributes: { key: string; value: { stringValue?: string } }[] };
    scopeSpans: { spans: RawSpan[] }[];
  }[];
}

interface Span extends RawSpan {
  service: string;
}

/** Receives OTLP over HTTP, and puts its address in the platform's environment. */
export class Collector {
  readonly bodies: string[] = [];
  readonly spans = new Map<string, Span>();

  constructor(env: NodeJS.ProcessEnv) {
    const server = createServer(async (request, response) => {
      const body = await text(request).catch(() => undefined);
      if (body && request.url === '/v1/traces') this.#take(body);
      response.end('{}');
    });
    beforeAll(async () => {
      await once(server.listen(0, '127.0.0.1'), 'listening');
      env.OTEL_EXPORTER_OTLP_ENDPOINT = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
      env.OTEL_EXPORTER_OTLP_PROTOCOL = 'http/json';
      env.OTEL_BSP_SCHEDULE_DELAY = '250';
    });
    afterAll(() => server.close().closeAllConnections());
  }

  /** Each span of a trace, as the path to it from the root. */
  pathsIn(traceId: string): string[] {
    const pathTo = (span: Span | undefined): string => {
      if (!span) return '?';
      const own = `${span.service}: ${span.name}`;
      return span.parentSpanId ? `${pathTo(this.spans.get(span.parentSpanId))} > ${own}` : own;
    };
    return [...this.spans.values()].filter((span) => span.traceId === traceId).map(pathTo);
  }

  #take(body: string): void {
    this.bodies.push(body);
    for (const { resource, scopeSpans } of (JSON.parse(body) as Export).resourceSpans) {
      const name = resource.attributes.find(({ key }) => key === 'service.name')!.value.stringValue!;
      for (const span of scopeSpans.flatMap(({ spans }) => spans))
        this.spans.set(span.spanId, { ...span, service: name.replace('cardroom-', '') });
    }
  }
}
