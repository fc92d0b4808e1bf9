// The core keeps no state of its own. A player, a census or a solver lives in a block of memory that
// the binding lends, and is named by its address.
export * from './knowledge';
export * from './network/trial';
export * from './player';
export * from './player/glance';
export * from './solver';
