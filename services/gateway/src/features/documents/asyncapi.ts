import { ClientMessage, ServerMessage } from '@cardroom/contracts/api';
import { JsonSchemas } from './json-schemas.js';

/** Operations are named from the gateway's side: it receives what clients send. */
export function asyncApiDocument(): object {
  const schemas = new JsonSchemas();
  const messages: Record<string, object> = {};
  const operation = (
    action: 'receive' | 'send',
    from: string,
    union: typeof ClientMessage | typeof ServerMessage,
  ): object => ({
    action,
    channel: { $ref: '#/channels/socket' },
    messages: union.options.map((option) => {
      const name = option.shape.type.value;
      messages[`${from}.${name}`] = {
        name,
        payload: schemas.of(option, action === 'send' ? 'output' : 'input'),
      };
      return { $ref: `#/channels/socket/messages/${from}.${name}` };
    }),
  });
  const operations = {
    receiveFromClient: operation('receive', 'client', ClientMessage),
    sendToClient: operation('send', 'server', ServerMessage),
  };
  return {
    asyncapi: '3.0.0',
    info: { title: 'Cardroom WebSocket API', version: '1', license: { name: 'MIT' } },
    defaultContentType: 'application/json',
    channels: { socket: { address: '/ws', messages } },
    operations,
    components: { schemas: schemas.named },
  };
}
