import { WEBHOOK_EVENTS } from '@cardroom/contracts/api';
import type { JsonSchemas } from './json-schemas.js';

const DELIVERY = `It is signed as Standard Webhooks specifies: check the body as it came, with the webhook's secret, before parsing it.
An event may come more than once, always with the same \`id\`.`;

const HEADERS = Object.entries({
  'webhook-id': "The event's id",
  'webhook-timestamp': 'When this try was sent, in seconds since the epoch',
  'webhook-signature':
    '`v1,` and the HMAC-SHA256, in base64, of the id, the timestamp and the body, joined by dots. The key is the secret after `whsec_`, decoded from base64. For a day after a new secret there are two, with a space between',
}).map(([name, description]) => ({
  name,
  in: 'header',
  required: true,
  description,
  schema: { type: 'string' },
}));

const RESPONSES = {
  '2XX': {
    description:
      'Answer within ten seconds. After any other answer it is tried again for a day: after a second, and then at twice the interval, up to ten minutes',
  },
};

/** OpenAPI's `webhooks`: the requests that the room makes. */
export function webhooksOf(schemas: JsonSchemas): object {
  const entries = WEBHOOK_EVENTS.map((event): [string, object] => {
    const { id = '', description = '' } = event.meta() ?? {};
    const [summary, ...more] = description.split(/(?<=\.) /);
    const post = {
      operationId: `on${id}`,
      summary: summary?.replace(/\.$/, ''),
      description: [...more, DELIVERY].join(' '),
      security: [],
      parameters: HEADERS,
      requestBody: {
        required: true,
        content: { 'application/json': { schema: schemas.of(event, 'output') } },
      },
      responses: RESPONSES,
    };
    return [event.shape.type.value, { post }];
  });
  return Object.fromEntries(entries);
}
