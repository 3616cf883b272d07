import { SOCKET_LIMITS } from './limits.js';

/** In Markdown, of which the reference's page shows headings, lists, code and paragraphs. */
export const SOCKET_INTRODUCTION = `
Poker and roulette are played on one WebSocket, at \`/ws\`. Each message is one JSON object with a \`type\`. Tokens, ids of
tables and the error codes are those of the REST API, which \`/api/v1/openapi.json\` describes. Pass over the types and fields that you
do not know.

## Connecting

Send \`auth\` first, with a token or an API key: a guest gets a token from \`POST /api/v1/auth/guest\` with \`{"name": "…"}\`. Send \`auth\` again
with a fresh token before the old one expires.

## Ids and answers

Every message but \`auth\` needs an \`id\` that the player has never used, on this socket or an earlier one: make a new UUID for each. It is
answered by one \`ack\` or one \`error\` with that id.

If the answer is lost, or is an \`error\` with \`retryAfterMs\`, send the same message again with the same id, on any socket. It acts only
once, and an answer that is given again has \`repeated: true\`. The same id with other content is refused with \`ID_REUSED\`.

## The order of messages

Messages about one table take effect in the order sent, except that later ones do not wait for a \`rebuy\` or a \`chat\`. The events that
a message causes arrive before its \`ack\`.

\`\`\`text
> {"type":"auth","token":"…"}
< ack
> {"type":"join_table","id":"NEW_UUID","tableId":"283f…","buyIn":1000}
< table_state, seat_reserved, wallet_update, player_joined, table_state, ack
< hand_started, forced_bets, cards_dealt, hole_cards, betting_started, turn_started, table_state
< {"type":"action_required","turn":1,"legal":[{"action":"fold"},{"action":"call","cost":10},{"action":"raise","min":20,"max":1000}],…}
> {"type":"action","id":"NEW_UUID","tableId":"283f…","turn":1,"action":"raise","amount":30}
< player_acted, turn_started, ack
< player_acted, pot_update, community_cards, …, showdown, hand_result
> {"type":"leave_table","id":"NEW_UUID","tableId":"283f…"}
< player_left, ack, wallet_update
\`\`\`

A bot need only answer each \`action_required\` with one of its \`legal\` actions. An \`amount\` is the player's total for the street.

## Staying in step

A poker table's public events have a \`_seq\` that rises by one, and is the same for every viewer. \`table_state\`, \`hole_cards\` and
\`action_required\` go to one viewer, and repeat the current \`_seq\`.

- Replace your view with each \`table_state\`.
- Apply a public event whose \`_seq\` is the next one, and drop any that is not newer than your view.
- After a gap, send \`request_table_state\`. You get the state, your cards and, if it is your turn, the prompt.

Tournaments and casino games are sent whole, with a \`version\`: keep the greatest. A new socket watches nothing, so after a reconnect
ask for each watch again. A poker player whose socket drops keeps their seat and their hand, and their timer keeps running.

${SOCKET_LIMITS}

## Close codes

- \`4401\`: the token is missing, bad, expired or revoked, or its account is banned. An \`error\` says which.
- \`4403\`: the page's site is no longer among the room's \`origins\`.
- \`1012\`: the gateway is restarting, or what the socket may watch has changed. Reconnect.
- \`1013\`: \`auth\` cannot be accepted now. Try again later.
- \`1009\`: a message was far too large.
- \`4429\`: the socket went on sending after it was told to slow down.
`.trim();
