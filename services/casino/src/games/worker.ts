// Each export is a task that `Workers` can run off the main thread.
export { countBoards } from '@cardroom/hedgeem/prices';
