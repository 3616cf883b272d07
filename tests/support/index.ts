export { findChromium } from './chromium.js';
export { cardroom, type Platform, type PlatformOptions, startPlatform } from './platform.js';
export { type Received, Receiver } from './receiver.js';
export { type S3Store, startS3Store } from './s3-store.js';
export { scratch } from './scratch.js';
export { type Servers, startServers } from './servers.js';
export { alteredShards } from './shards.js';
export { until } from './until.js';
