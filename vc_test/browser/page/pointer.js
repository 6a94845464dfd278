// Gestures of the pointer beyond a click, and positions inside an element.

/** The guards of the gestures that are no Tap. @type {Record<string, (grounds: Grounds, point: Point) => Guard>} */
const POINTER_GUARDS = { hover: hoverGuard, wheel: wheelGuard, grab: grabGuard, carry: carryGuard };

/**
 * @param {Event} event
 * @param {Point} point
 */
function distanceFrom(event, point) {
  const { clientX, clientY } = /** @type {MouseEvent} */ (event);
  return Math.hypot(clientX - point.x, clientY - point.y);
}

/**
 * A position in a node, as a point of the viewport. Mouse events have whole coordinates, so it is
 * the first such point that is not before the position.
 * @param {Element | Text} node
 * @param {Point} position
 */
function pointAt(node, position) {
  const box = placeOf(node);
  if (!box) return undefined;
  return { x: Math.ceil(box.left + position.x), y: Math.ceil(box.top + position.y) };
}

/**
 * @param {Element | Text} node
 * @param {Point} position
 */
function reachablePosition(node, position) {
  const point = pointAt(node, position);
  return point && reaches(elementAt(point.x, point.y), node) ? point : undefined;
}

/**
 * Scrolls all that is around a node, so that a position in it comes to the middle.
 * @param {Element | Text} node
 * @param {Point} position
 */
function scrollToPosition(node, position) {
  const page = document.scrollingElement;
  for (let outer = parentOf(node); outer; outer = parentOf(outer)) {
    const frame =
      outer === document.documentElement ? viewportBox() : outer.getBoundingClientRect();
    const point = pointAt(node, position);
    if (!point || (outer === page && outer === document.body)) continue;
    (outer === document.documentElement ? window : outer).scrollBy({
      left: point.x - (frame.left + frame.right) / 2,
      top: point.y - (frame.top + frame.bottom) / 2,
      behavior: 'instant',
    });
    forget();
  }
}

/**
 * reach(), for a position. No other point will do.
 * @param {Grounds} grounds
 * @param {Point} position
 * @returns {ReturnType<typeof reach>}
 */
async function reachPosition(grounds, position) {
  const node = grounds.witnesses[0].node;
  const box = placeOf(node);
  if (!box) return { outcome: 'changed' };
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  if (position.x >= width || position.y >= height) {
    const size = `${Math.round(width)}x${Math.round(height)}`;
    return {
      outcome: 'unsuitable',
      detail: `is ${size}, so (${position.x}, ${position.y}) is outside it`,
    };
  }
  if (!reachablePosition(node, position)) {
    scrollToPosition(node, position);
    await nextFrame();
    if (!grounds.hold()) return { outcome: 'changed' };
  }
  const point = pointAt(node, position);
  if (!point) return { outcome: 'changed' };
  const hit = elementAt(point.x, point.y);
  return reaches(hit, node) ? { point } : { outcome: 'covered', detail: brief(hit) };
}

/**
 * Adds to a guard that the element has not shifted under the gesture's first event.
 * @param {Guard} inner
 * @param {Order} order
 * @param {Element | Text} node
 * @param {Point} aimed
 * @returns {Guard}
 */
function pinned(inner, { kind, position }, node, aimed) {
  const isFirst = (/** @type {Event} */ event) =>
    kind === 'hover'
      ? isMove(event) && distanceFrom(event, aimed) <= 2
      : event.type === 'pointerdown' || event.type === 'wheel';
  let isChecked = false;
  return (event) => {
    if (isChecked || !position || !isFirst(event)) return inner(event);
    isChecked = true;
    const point = pointAt(node, position);
    return point && distanceFrom(event, point) <= 1.5 ? inner(event) : refuse('missed');
  };
}

/**
 * @param {Grounds} grounds
 * @returns {Guard}
 */
function wheelGuard(grounds) {
  return (event) => {
    if (event.type !== 'wheel') return 'pass';
    if (!landsOn(event, grounds.witnesses[0].node) || !grounds.hold()) return refuse('missed');
    guard = null;
    vcVerdict('landed');
    return 'pass';
  };
}

/** Resolves once the scrolling that a wheel has begun is over, and the page has heard of it. */
async function awaitWheel() {
  const MOST_FRAMES = 60;
  let isScrolling = false;
  const stop = new AbortController();
  for (const root of rootsOf(document)) {
    const options = { capture: true, signal: stop.signal };
    root.addEventListener('scroll', () => (isScrolling = true), options);
    root.addEventListener('scrollend', () => (isScrolling = false), options);
  }
  await nextFrame();
  for (let frames = 0; isScrolling && frames < MOST_FRAMES; frames++) {
    isScrolling = false;
    await nextFrame();
  }
  stop.abort();
}
