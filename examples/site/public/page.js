/** @import { FrameMessage, SiteMessage } from 'cardroom/client' */
/** @import { Row } from '../leaderboard.js' */

const LEADERBOARD_EVERY_MS = 2000;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const frame = /** @type {HTMLIFrameElement} */ (find('iframe'));
const signInForm = /** @type {HTMLFormElement} */ (find('#sign-in'));

/**
 * @param {string} path
 * @param {RequestInit} [init]
 */
async function ask(path, init) {
  const response = await fetch(path, init);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

/** @param {{ message: string } | null} trouble */
function showTrouble(trouble) {
  find('#why').textContent = trouble?.message ?? '';
  find('#trouble').hidden = trouble === null;
}

const table = new URL((await ask('/table')).url);
let isFrameReady = false;
let turns = 0;

/** Shows who is signed in, and hands the frame their session in the room, or null for nobody. */
async function showUser() {
  const turn = ++turns;
  showTrouble(null);
  const user = await ask('/me');
  if (turn !== turns) return;
  find('#user').textContent = user?.name ?? '';
  find('#signed-in').hidden = user === null;
  signInForm.hidden = user !== null;
  if (!isFrameReady) return;

  const session = await ask('/room-session', { method: 'POST' }).catch(showTrouble);
  // The user may have signed out while the room was answering.
  if (turn !== turns) return;
  /** @type {SiteMessage} */
  const message = { type: 'cardroom:session', session: session ?? null };
  frame.contentWindow?.postMessage(message, table.origin);
}

addEventListener('message', (/** @type {MessageEvent<FrameMessage>} */ { source, origin, data }) => {
  if (source !== frame.contentWindow || origin !== table.origin) return;
  if (data.type === 'cardroom:session-ended') showTrouble(data);
  if (data.type === 'cardroom:ready') {
    isFrameReady = true;
    showUser().catch(showTrouble);
  }
});
frame.src = table.href;

// The site's other tabs share its cookie, so their frames must follow a sign-in or a sign-out too.
const tabs = new BroadcastChannel('user');
tabs.onmessage = () => showUser().catch(showTrouble);

/**
 * @param {string} path
 * @param {URLSearchParams} [body]
 */
async function changeUser(path, body) {
  await ask(path, { method: 'POST', body });
  signInForm.reset();
  tabs.postMessage('changed');
  await showUser();
}

signInForm.addEventListener('submit', (event) => {
  event.preventDefault();
  const fields = [...new FormData(signInForm)].map(([name, value]) => [name, String(value)]);
  changeUser('/sign-in', new URLSearchParams(fields)).catch(showTrouble);
});
find('#sign-out').onclick = () => changeUser('/sign-out').catch(showTrouble);
find('#again').onclick = () => showUser().catch(showTrouble);
showUser().catch(showTrouble);

/** @param {Row} row */
function lineOf({ name, hands, net }) {
  const line = document.createElement('tr');
  // Players choose their names, so these are set as text and never as HTML.
  for (const value of [name, hands, net > 0 ? `+${net}` : net]) line.insertCell().textContent = String(value);
  return line;
}

async function followLeaderboard() {
  /** @type {Row[] | undefined} */
  const rows = await ask('/leaderboard').catch(() => undefined);
  if (rows) find('tbody').replaceChildren(...rows.map(lineOf));
  setTimeout(followLeaderboard, LEADERBOARD_EVERY_MS);
}
await followLeaderboard();
