// Turns pointers on an element into hovering, taps, drags and pinches.

/** Pixels from the element's top left. */
export type Point = readonly [number, number];

export interface GestureListener {
  hover(point: Point | null): void;
  tap(point: Point): void;
  /** What was at `from` is now at `to`, and `factor` times as large. */
  move(factor: number, from: Point, to: Point): void;
}

/** A press that strays less than this is a tap. */
const TAP_PIXELS = 5;

function distance(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

function middle([one, other = one]: Point[]): Point {
  return [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
}

export function pointOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/** A listener for `pointerdown`, `pointermove`, `pointerup`, `pointercancel` and `pointerleave`. */
export class Gestures implements EventListenerObject {
  private readonly pressed = new Map<number, Point>();
  private isTap = false;

  constructor(private readonly listener: GestureListener) {}

  handleEvent(event: PointerEvent): void {
    const { pressed, listener } = this;
    const { type, pointerId } = event;
    const point = pointOf(event);
    if (type === 'pointerdown') {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(pointerId);
      this.isTap = pressed.set(pointerId, point).size === 1;
    } else if (type === 'pointermove') {
      if (pressed.has(pointerId)) this.drag(pointerId, point);
      else listener.hover(point);
    } else if (type === 'pointerleave') {
      listener.hover(null);
    } else if (pressed.delete(pointerId) && type === 'pointerup' && this.isTap) {
      listener.tap(point);
    }
  }

  private drag(pointerId: number, point: Point): void {
    const before = [...this.pressed.values()];
    if (this.isTap && distance(before[0], point) < TAP_PIXELS) return;
    this.isTap = false;
    const after = [...this.pressed.set(pointerId, point).values()];
    const spread = ([one, other]: Point[]): number => (other ? distance(one, other) || 1 : 1);
    this.listener.hover(null);
    this.listener.move(spread(after) / spread(before), middle(before), middle(after));
  }
}
