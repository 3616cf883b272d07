export * from './bytes.js';
export * from './call.js';
export * from './decider.js';
export * from './fnv.js';
export * from './gen/cardroom/bus/v1/bus.js';
export * from './gen/cardroom/log/v1/log.js';
export * from './projections.js';
export * from './subjects.js';
