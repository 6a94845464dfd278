// Finds what scrolls, and scrolls it.

/** @typedef {'top' | 'left'} Axis */

/** Those last found, by handle. @type {Map<number, {element: Element, axis: Axis, origin: number}>} */
const scrollers = new Map();

/** Resolves when the page has heard of a scroll. Another process hears of it a frame later. */
async function afterScrolling() {
  await nextFrame();
  if (window !== top) await nextFrame();
}

/**
 * @param {Order} order
 * @returns {Promise<Aim>}
 */
async function reveal(order) {
  const grounds = new Grounds(order.chosen);
  if (!grounds.hold()) return { outcome: 'changed' };
  const node = grounds.witnesses[0].node;
  const before = JSON.stringify(placeOf(node));
  scrollWithinReach(node, order.atText, true);
  if (window !== top || JSON.stringify(placeOf(node)) !== before) await afterScrolling();
  return { outcome: 'landed' };
}

/**
 * The way in which a person can scroll an element, if there is one.
 * @param {Element} element
 * @returns {Axis | undefined}
 */
function axisOf(element) {
  const isPage = element === document.scrollingElement;
  const { overflowX, overflowY } = styleOf(isPage ? viewportOwner(document) : element);
  if (!isPage && element === viewportOwner(document)) return undefined;
  const scrolls = isPage ? /auto|scroll|visible/ : /auto|scroll/;
  if (scrolls.test(overflowY) && element.scrollHeight > element.clientHeight + 1) return 'top';
  if (scrolls.test(overflowX) && element.scrollWidth > element.clientWidth + 1) return 'left';
  return undefined;
}

/** @param {Element} element */
function mayScrollList(element) {
  if (!axisOf(element) || element.matches('textarea, select, input')) return false;
  return element === document.scrollingElement
    ? innerHeight > 0
    : boxOf(element) && !isInert(element);
}

/** Those of an element: itself, else what it holds, else what is around it. @param {Element} named */
function scrollersNear(named) {
  if (mayScrollList(named)) return [named];
  const inside = outermost(named, (inner) => Boolean(mayScrollList(inner)));
  const around = closest(named, mayScrollList);
  return inside.length || !around ? inside : [around];
}

/** @param {Element} element */
function describeScroller(element) {
  if (element === document.scrollingElement)
    return window === top ? 'the page' : `the frame ${location.href}`;
  const name = nameOf(element).trim().slice(0, 80);
  return name && roleOf(element) ? `${roleOf(element)} "${name}"` : brief(element);
}

/**
 * Of all frames' scrollers, only those of the lowest rank count: a list that runs downwards comes
 * before the page, and the page before one that runs sideways.
 * @param {Order | null} near
 */
function findScrollers(near) {
  forget();
  const named = near && new Grounds(near.chosen).witnesses[0];
  const found = named ? scrollersNear(elementOf(named.node)) : selectAll('*').filter(mayScrollList);
  scrollers.clear();
  return found.map((element) => {
    const axis = axisOf(element) ?? 'top';
    scrollers.set(handleOf(element), { element, axis, origin: offsetOf(element, axis) });
    const isPage = element === document.scrollingElement && window === top;
    const rank = axis === 'left' ? 2 : Number(isPage);
    return { handle: handleOf(element), rank, description: describeScroller(element) };
  });
}

/**
 * @param {Element} element
 * @param {Axis} axis
 */
function offsetOf(element, axis) {
  return axis === 'top' ? element.scrollTop : element.scrollLeft;
}

/**
 * Returns whether it has moved.
 * @param {number} handle
 * @param {number} direction 1 or -1 for a screenful, and 0 for back to where it was found.
 */
async function scrollOn(handle, direction) {
  const OVERLAP = 0.1;
  const scroller = scrollers.get(handle);
  if (!scroller) return false;
  const { element, axis, origin } = scroller;
  const before = offsetOf(element, axis);
  const screen = axis === 'top' ? element.clientHeight : element.clientWidth;
  const offset = direction ? before + direction * screen * (1 - OVERLAP) : origin;
  // A list that is out of sight may draw nothing, and a frame gets no animation frames.
  if (element !== document.scrollingElement)
    element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  element.scrollTo({ [axis]: offset, behavior: 'instant' });
  const hasMoved = offsetOf(element, axis) !== before;
  await nextFrame();
  return hasMoved;
}
