import type { EventDetails } from './api.js';

/** From inside a shadow root too, the page hears it as an event of its own element. */
export function send<Type extends keyof EventDetails>(
  source: Element,
  type: Type,
  detail: EventDetails[Type],
): void {
  source.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
