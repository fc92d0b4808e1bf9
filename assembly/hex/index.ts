export * from './player';
export * from './solver';
