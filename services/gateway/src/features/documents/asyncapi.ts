import {
  CLIENT_MESSAGE_DOCS,
  ClientMessage,
  errorsOfMessage,
  SERVER_MESSAGE_DOCS,
  ServerMessage,
} from '@cardroom/contracts/api';
import { CATALOGUE, ERROR_CODE_SCHEMA, errorFields, meaningsOf, namesOf } from './error-lists.js';
import { JsonSchemas } from './json-schemas.js';
import { SOCKET_INTRODUCTION } from './socket-introduction.js';

interface Message {
  readonly name: string;
  readonly summary: string;
  readonly description: string;
  readonly payload: object;
}

function clientMessages(schemas: JsonSchemas): Message[] {
  return ClientMessage.options.map((option) => {
    const name = option.shape.type.value;
    const summary = CLIENT_MESSAGE_DOCS[name].description;
    const errors = errorsOfMessage(name);
    const refusals = [meaningsOf(errors.own), `- As any message: ${namesOf(errors.common)}`];
    const description = `${summary}\n\nIt can be refused with:\n\n${refusals.filter(Boolean).join('\n')}`;
    return { name, summary, description, payload: schemas.of(option, 'input'), ...errorFields(errors) };
  });
}

function serverMessages(schemas: JsonSchemas): Message[] {
  return ServerMessage.options.map((option) => {
    const name = option.shape.type.value;
    const summary = SERVER_MESSAGE_DOCS[name];
    return { name, summary, description: summary, payload: schemas.of(option, 'output') };
  });
}

export function socketServers(origin: string): object {
  const { protocol, host } = new URL(origin);
  return { room: { host, protocol: protocol === 'https:' ? 'wss' : 'ws', description: 'This room' } };
}

/**
 * The AsyncAPI document, without `servers`, which depend on how the room was reached. Operations are named from the
 * gateway's side.
 */
export function asyncApiDocument(): object {
  const schemas = new JsonSchemas();
  const messages: Record<string, Message> = {};
  const operation = (action: 'receive' | 'send', from: string, summary: string, sent: Message[]): object => ({
    action,
    summary,
    channel: { $ref: '#/channels/socket' },
    messages: sent.map((message) => {
      messages[`${from}.${message.name}`] = message;
      return { $ref: `#/channels/socket/messages/${from}.${message.name}` };
    }),
  });
  const operations = {
    receiveFromClient: operation('receive', 'client', 'What a client sends', clientMessages(schemas)),
    sendToClient: operation('send', 'server', 'What the room sends', serverMessages(schemas)),
  };
  return {
    asyncapi: '3.0.0',
    info: {
      title: 'Cardroom WebSocket API',
      version: '1',
      description: SOCKET_INTRODUCTION,
      license: { name: 'MIT' },
    },
    defaultContentType: 'application/json',
    channels: { socket: { address: '/ws', messages } },
    operations,
    components: { schemas: { ...schemas.named, ErrorCode: ERROR_CODE_SCHEMA } },
    'x-error-codes': CATALOGUE,
  };
}
