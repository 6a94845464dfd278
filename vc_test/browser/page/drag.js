// Guards the stages of a drag. The press must land on the source, and the pointer must arrive on
// the destination before the page sees it there. From then on a sortable list makes room, so the
// release may also go to what has taken the destination's place in answer.

/**
 * @typedef {object} Grip
 * @property {Element} source
 * @property {string | null} text What the source said when it was pressed.
 * @property {Point} pointer
 * @property {'' | 'native' | 'stray' | Event} start What C++ has not been told yet.
 * @property {Set<Element> | null} carried What lay under the pointer when the drag had begun.
 */

/** In the source's frame. @type {Grip | null} */
let grip = null;

/** In the destination's. @type {{node: Element | Text, point: Point, pin: string} | null} */
let destination = null;

/** What the page has added since the pointer set out for the destination. @type {Set<Node>} */
const placeholders = new Set();
const additions = new MutationObserver((records) => {
  for (const record of records) record.addedNodes.forEach((node) => placeholders.add(node));
});

/** A drag adds ghosts and placeholders, so only the chosen nodes themselves must be as they were. */
class DragGrounds extends Grounds {
  hold() {
    forget();
    return this.isComplete && this.witnesses.every(isAsItWas);
  }
}

/** @param {Order} order */
function groundsOf(order) {
  if (order.kind !== 'carry') return new Grounds(order.chosen);
  const grounds = new DragGrounds(order.chosen);
  if (grounds.isComplete) seeThroughCarried(elementOf(grounds.witnesses[0].node));
  return grounds;
}

/**
 * Makes hit tests pass through the source, its ghost and a shield, which travel with the pointer.
 * @param {Element} goal
 */
function seeThroughCarried(goal) {
  if (!grip) return;
  const { source, pointer } = grip;
  const carried = (grip.carried ??= new Set(
    rootsOf(document).flatMap((root) => root.elementsFromPoint(pointer.x, pointer.y)),
  ));
  const travels = (/** @type {Element} */ outer) =>
    !holds(outer, goal) &&
    (outer === source || (carried.has(outer) && /absolute|fixed/.test(styleOf(outer).position)));
  isSeenThrough = (element) =>
    !holds(goal, element) &&
    !holds(element, goal) &&
    (carried.has(element) || closest(element, travels) !== null);
}

/**
 * Many lists make room only once the pointer has crossed the middle of a row.
 * @param {Point} middle
 * @param {Point} way
 * @param {Element | Text} node
 */
function justPast(middle, way, node) {
  const PIXELS = 3;
  const past = { x: middle.x + Math.sign(way.x) * PIXELS, y: middle.y + Math.sign(way.y) * PIXELS };
  return reaches(elementAt(past.x, past.y), node) ? past : middle;
}

/**
 * Lets a native drag begin only on the source, which the press may have redrawn.
 * @param {Event} event
 * @returns {ReturnType<Guard>}
 */
function onDragStart(event) {
  if (!grip) return 'pass';
  const { source, text } = grip;
  const target = targetOf(event);
  const isSource = source.isConnected
    ? holds(source, target) || (target !== null && holds(target, source))
    : target?.textContent?.includes(text ?? '');
  grip.start = isSource ? event : 'stray';
  return isSource ? 'pass' : 'swallow';
}

/** Whether a native drag has begun since the last call. */
function takeDragStart() {
  if (!grip) return '';
  const start = grip.start;
  grip.start = '';
  if (typeof start === 'string') return start;
  return start.defaultPrevented ? '' : 'native';
}

/**
 * @param {Grounds} grounds
 * @param {Point} point
 * @returns {Guard}
 */
function grabGuard(grounds, point) {
  const node = grounds.witnesses[0].node;
  endDrag();
  return (event) => {
    if (event.type === 'dragstart') return onDragStart(event);
    if (grip && event instanceof PointerEvent)
      grip.pointer = { x: event.clientX, y: event.clientY };
    if (event.type !== 'pointerdown') return 'pass';
    if (!landsOn(event, node) || !grounds.hold()) return refuse('missed');
    const source = elementOf(node);
    grip = { source, text: source.textContent, pointer: point, start: '', carried: null };
    vcVerdict('landed');
    return 'pass';
  };
}

/**
 * @param {Grounds} grounds
 * @param {Point} point
 * @returns {Guard}
 */
function carryGuard(grounds, point) {
  const LAST_STEP = 5;
  const node = grounds.witnesses[0].node;
  destination = { node, point, pin: pinOf(node) };
  placeholders.clear();
  for (const root of rootsOf(document)) additions.observe(root, { subtree: true, childList: true });
  let hasArrived = false;
  return (event) => {
    if (event.type === 'dragstart') return onDragStart(event);
    if (hasArrived || !(distanceFrom(event, point) <= LAST_STEP)) return 'pass';
    hasArrived = reaches(elementAt(point.x, point.y), node) && grounds.hold();
    if (hasArrived) {
      vcVerdict('landed');
      return 'pass';
    }
    vcVerdict('missed');
    guard = keepFromPage;
    return keepFromPage(event);
  };
}

/** Changes when the position that a drag goes to moves. @param {Element | Text} node */
function pinOf(node) {
  return JSON.stringify(lastPosition ? (pointAt(node, lastPosition) ?? null) : null);
}

function isOverDestination() {
  if (!destination) return false;
  forget();
  const { node, point, pin } = destination;
  const hit = elementAt(point.x, point.y);
  if (!hit) return false;
  // What is dragged by one of its positions to another, such as a map, moves along.
  const isStill = pin === pinOf(node) || (grip !== null && holds(grip.source, elementOf(node)));
  if (node.isConnected && reaches(hit, node)) return isStill;
  if (hit.matches('html, body')) return false;
  // The list has been drawn anew, or has put a gap or a placeholder there.
  if (!node.isConnected) return closest(hit, (outer) => placeholders.has(outer)) !== null;
  const placeholder = closest(hit, (outer) => placeholders.has(outer));
  const list = placeholder ? parentOf(placeholder) : hit;
  return list !== null && !list.matches('html, body') && holds(list, elementOf(node));
}

/** Arms the guard for the release, and returns its point; null if that would miss. */
function aimDrop() {
  if (!destination || !isOverDestination()) return null;
  setGuard((event) => {
    if (event.type !== 'pointerup' && event.type !== 'dragover' && event.type !== 'drop')
      return 'pass';
    if (!isOverDestination()) {
      refuse('missed');
      return keepFromPage(event);
    }
    if (event.type !== 'dragover') guard = null;
    vcVerdict('landed');
    return 'pass';
  });
  return destination.point;
}

function endDrag() {
  grip = destination = isSeenThrough = null;
  additions.disconnect();
  placeholders.clear();
}
