// What the runtime needs of every core. The build adds these to each core's own exports.
export { signalAddress } from './threads';

/** Static data stands below this address. */
export function staticBytes(): usize {
  return __heap_base;
}
