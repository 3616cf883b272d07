// As much of OpenAPI, AsyncAPI and JSON Schema as the room's own documents use.

export const OPENAPI_PATH = '/api/v1/openapi.json';
export const ASYNCAPI_PATH = '/api/v1/asyncapi.json';

export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  pattern?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

export type NamedSchemas = Readonly<Record<string, Schema>>;

export interface Refusable {
  'x-error-codes'?: string[];
  'x-common-error-codes'?: string[];
}

export interface Payload {
  description?: string;
  content?: Record<string, { schema: Schema }>;
}

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  description?: string;
  required?: boolean;
  schema: Schema;
}

export interface Operation extends Refusable {
  operationId: string;
  tags?: string[];
  summary: string;
  description: string;
  security: { bearer?: string[] }[];
  parameters: Parameter[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

export interface Message extends Refusable {
  name: string;
  summary: string;
  payload: Schema;
}

export type Catalogue = Readonly<Record<string, { status: number; description: string }>>;

export interface OpenApi {
  info: { description: string };
  servers: { url: string }[];
  tags: { name: string; description: string }[];
  paths: Record<string, Record<string, Operation>>;
  webhooks?: Record<string, { post: Operation }>;
  components: { schemas: NamedSchemas };
  'x-error-codes': Catalogue;
}

export interface AsyncApi {
  info: { description: string };
  servers: { room: { protocol: string; host: string } };
  channels: { socket: { address: string; messages: Record<string, Message> } };
  components: { schemas: NamedSchemas };
}

export interface Documents {
  readonly rest: OpenApi;
  readonly socket: AsyncApi;
}

async function fetchJson<Document>(path: string): Promise<Document> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return (await response.json()) as Document;
}

export async function fetchDocuments(): Promise<Documents> {
  const [rest, socket] = await Promise.all([
    fetchJson<OpenApi>(OPENAPI_PATH),
    fetchJson<AsyncApi>(ASYNCAPI_PATH),
  ]);
  return { rest, socket };
}
