import { type HandReplay, reduceView } from '@cardroom/client';
import { nextScene, openingScene, type Scene } from '../play/scene.js';

/** One scene for each thing that happened. A step with nothing to tell is folded into the scene before it. */
export function replayScenes({ opening, events }: HandReplay): Scene[] {
  const scenes: Scene[] = [];
  let scene = openingScene(opening);
  for (const message of events) {
    const next = nextScene(scene, { message, view: reduceView(scene.view, message) });
    // Moving the bets into the pot has no narration. It still gets a scene, or the last bet would never be seen.
    const isNews = next.lines !== scene.lines || message.type === 'pot_update';
    if (!isNews) scenes.pop();
    scenes.push(next);
    scene = next;
  }
  return scenes;
}
