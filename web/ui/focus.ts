// Events cross shadow roots with their target changed; these look at the real one.

export function targetOf(event: Event): Element | null {
  const [target] = event.composedPath();
  return target instanceof Element ? target : null;
}

export function isTextField(event: Event): boolean {
  return !!targetOf(event)?.matches('textarea, input:not([type=checkbox], [type=radio])');
}

export function focusedElement(): HTMLElement | SVGElement | null {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused as HTMLElement | SVGElement | null;
}

/** Hands the keys back to the page after a click, so that space does not press the button again. */
export function releaseFocus(): void {
  focusedElement()?.blur();
}
