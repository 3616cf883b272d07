/** A store gave no answer in time. The write may or may not have been made, and its data is not to blame. */
export class StoreTimeoutError extends Error {}
