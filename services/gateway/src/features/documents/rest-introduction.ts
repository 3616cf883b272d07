import { REST_LIMITS } from './limits.js';

/** In Markdown, of which the reference's page shows headings, lists, code and paragraphs. */
export const REST_INTRODUCTION = `
Cardroom is a poker room and casino. Accounts, tables, tournaments, money and history are on REST, under \`/api/v1\`. Poker is played
on the WebSocket at \`/ws\`, which \`/api/v1/asyncapi.json\` describes. \`/api/v1/docs\` shows both documents as one page.

Everything is JSON in camelCase. Chips are integers, cards read \`As\`, seats count from 1, and times are milliseconds since the epoch.
Pass over the fields, enum values and codes that you do not know, since later releases may add them.

## First requests

With the room's address in \`URL\`, this signs in as a guest and lists the tables:

\`\`\`sh
TOKEN=$(curl -s "$URL/api/v1/auth/guest" -H 'Content-Type: application/json' -d '{"name": "Guest '$RANDOM'"}' | jq -r .token)
curl -s "$URL/api/v1/tables" -H "Authorization: Bearer $TOKEN"
\`\`\`

## Tokens and keys

Send a token as \`Authorization: Bearer TOKEN\`. There are no cookies.

- A person gets one from \`POST /auth/register\`, \`/auth/login\` or \`/auth/guest\`. \`GET /room\` says whether the room takes guests, and
  whether sign-up needs an invitation.
- That token lasts until its \`expiresAt\`, an hour by default. Before then, trade the \`refreshToken\` for a new pair at \`POST /auth/refresh\`.
- A program uses an API key as its token. An admin makes one with \`createKey\`, and it lasts until it is revoked.
- A site signs its own users in with \`siteSession\`, and hands each their session. A page on another origin may call the API once an
  admin has put that origin in the room's \`origins\`.

Each route names the role that it needs. \`player\` is anyone who is signed in, and \`admin\` includes every other role. A key with only \`site\` may ask for
sessions and nothing else. A visitor, who came
in by a private table's link, has no role, and reaches only that table and their own account.

## Refusals

A refusal is an \`application/problem+json\` document. Go by its \`code\`, which is stable, and show people its \`detail\`. For bad input,
\`field\` names the field at fault.

Each route lists its own codes. It can also give the common ones, which follow from the token, the input, a rate limit or an outage.
In the document these are an operation's \`x-error-codes\` and \`x-common-error-codes\`, and the root's \`x-error-codes\` explains them all.

A query or body field that a route does not list is refused with \`INVALID_INPUT\`. So is one that it cannot change, unless it has its
present value: you can GET a thing, edit it, and send all of it back to its PUT or PATCH.

## Retries

A refusal changes nothing, unless it has \`retryAfterMs\`. Then, as when no answer comes at all, the request may still take effect.

Give every request that changes something an \`Idempotency-Key\` header with a new UUID, and send it again under the same key until you
get a definite answer. It acts only once. The same key with other content is refused with \`ID_REUSED\`.

A table, a tournament or a casino game remembers keys for 24 hours, and marks an answer that it gives again with
\`Idempotent-Replayed: true\`. So never use a fixed key: it would get you the first answer, and nothing new.

## Paging

A list answers \`{items, nextCursor}\`. Send \`nextCursor\` back as \`cursor\` until it is null. A page may be shorter than its \`limit\`
without being the last.

${REST_LIMITS}
`.trim();
