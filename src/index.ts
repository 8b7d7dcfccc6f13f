export * from './core/index.js';
export * from './combat/index.js';
export * from './decision/index.js';
export * from './prediction/index.js';
export * from './npc/index.js';
export * from './rules/index.js';
export * from './community/index.js';
export * from './analysis/index.js';
