// Where the pointer can reach a node.

/** @typedef {{x: number, y: number}} Point */

/** Fractions of a box's width and height to try, the centre first. */
const SPOTS = [
  [0.5, 0.5],
  [0.25, 0.5],
  [0.75, 0.5],
  [0.04, 0.5],
  [0.96, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
];

/**
 * The control, other than `outer` itself, that `hit` is a part of inside `outer`.
 * @param {Element} outer
 * @param {Element} hit
 */
function controlBetween(outer, hit) {
  const control = closest(hit, (element) => element === outer || isControl(element));
  return control === outer ? null : control;
}

/**
 * Whether a click on `hit` is a click on `node`.
 * @param {Element | null} hit
 * @param {Element | Text} node
 */
function reaches(hit, node) {
  if (!hit) return false;
  const element = elementOf(node);
  if (holds(element, hit)) return true;
  // Slotted text is reported as its host.
  if (shadowOf(hit) && [...runsIn(node)].some((run) => run.parentNode === hit)) return true;
  const control = controlOf(element);
  if (hit === control) return true;
  const viaLabel = (/** @type {Element} */ label) =>
    holds(label, hit) && !controlBetween(label, hit);
  if (labelElementsOf(control).some(viaLabel)) return true;
  // The parts of a button often let the pointer through to the button.
  const owner = isControl(element) ? null : closest(element, isControl);
  return owner !== null && holds(owner, hit) && !controlBetween(owner, hit);
}

/**
 * @param {Element | Text} node
 * @param {boolean} atText
 * @returns {Box[]}
 */
function surfacesOf(node, atText) {
  if (atText || node instanceof Text) return glyphsOf(node);
  const face = faceOf(node);
  const fragments = [...face.getClientRects()].filter((box) => box.width > 0 && box.height > 0);
  const labels = labelElementsOf(node).flatMap((label) => ownBoxOf(label) ?? []);
  return [...(fragments.length ? fragments : [ownBoxOf(face) ?? []].flat()), ...labels];
}

/**
 * The points of a node that are in the viewport, the best first.
 * @param {Element | Text} node
 * @param {boolean} atText
 * @returns {Point[]}
 */
function pointsOf(node, atText) {
  const MOST_SURFACES = 4;
  const view = viewportBox();
  const shown = surfacesOf(node, atText).flatMap((box) => intersect(box, view) ?? []);
  return shown
    .slice(0, MOST_SURFACES)
    .flatMap(({ left, top, right, bottom }) =>
      SPOTS.map(([x, y]) => ({ x: left + (right - left) * x, y: top + (bottom - top) * y })),
    );
}

/**
 * Whether an element is no more than a wrapper around one control.
 * @param {Element} element
 * @param {Element} control
 */
function merelyWraps(element, control) {
  if (isControl(element) || element instanceof HTMLLabelElement) return false;
  const isOutside = (/** @type {Element | Text} */ run) => !holds(control, elementOf(run));
  return outermost(element, isControl).length === 1 && ![...runsIn(element)].some(isOutside);
}

/**
 * A point at which a click reaches `node`, and not some button that happens to lie inside it.
 * @param {Element | Text} node
 * @param {boolean} atText
 * @param {boolean} [anyPart] Whether such a button will do at need, since nothing is clicked.
 * @returns {Point | undefined}
 */
function reachablePoint(node, atText, anyPart = false) {
  const element = elementOf(node);
  /** @type {Point | undefined} */
  let lastResort;
  for (const point of pointsOf(node, atText)) {
    const hit = elementAt(point.x, point.y);
    if (!hit || !reaches(hit, node)) continue;
    const inner = holds(element, hit) ? controlBetween(element, hit) : null;
    if (!inner || inner === controlOf(element) || merelyWraps(element, inner)) return point;
    if (anyPart || outermost(element, isControl).length === 1) lastResort ??= point;
  }
  return lastResort;
}

/**
 * What lies over a node that is in the viewport, if nothing but its own ancestors' clipping does.
 * @param {Element | Text} node
 * @param {boolean} atText
 */
function coverOf(node, atText) {
  const [point] = pointsOf(node, atText);
  return point ? elementAt(point.x, point.y) : null;
}

/**
 * Whether something lies over a node. Looking must not scroll, so a node that is scrolled out of
 * sight counts as covered if all that can be seen of what scrolls it is.
 * @param {Element | Text} node
 * @param {boolean} atText
 */
function isCovered(node, atText) {
  const element = elementOf(node);
  if (isInert(element)) return true;
  const box = placeOf(node);
  const scrolledOut = (/** @type {Element} */ outer) =>
    styleOf(outer).overflow !== 'visible' && !intersect(box, ownBoxOf(outer));
  const scroller = closest(parentOf(element), scrolledOut);
  if (scroller && scroller !== viewportOwner(document)) return isCovered(scroller, false);
  const points = pointsOf(node, atText);
  if (points.length) return !points.some(({ x, y }) => reaches(elementAt(x, y), node));
  const isVeil = (/** @type {Element | null} */ hit) => {
    const fixed = closest(hit, (outer) => styleOf(outer).position === 'fixed');
    return fixed !== null && !holds(fixed, element);
  };
  return SPOTS.every(([x, y]) => isVeil(elementAt(innerWidth * x, innerHeight * y)));
}

/**
 * Scrolls until the pointer can reach a node. Returns whether it can.
 * @param {Element | Text} node
 * @param {boolean} atText
 * @param {boolean} [anyPart]
 */
function scrollWithinReach(node, atText, anyPart = false) {
  const face = faceOf(elementOf(node));
  const hasBox = (/** @type {Element} */ element) => element.getClientRects().length > 0;
  const subject = hasBox(face)
    ? face
    : (outermost(face, hasBox)[0] ?? closest(face, hasBox) ?? face);
  // A sticky bar may hide it in one position, and not in another.
  for (const block of /** @type {const} */ (['center', 'end', 'start', 'center'])) {
    subject.scrollIntoView({
      block,
      inline: block === 'center' ? 'nearest' : 'center',
      behavior: 'instant',
    });
    forget();
    const [surface] = surfacesOf(node, atText);
    if (surface && !intersect(surface, viewportBox())) {
      // The element is larger than the viewport, and its text is elsewhere in it.
      scrollBy({
        left: surface.left - innerWidth / 2,
        top: surface.top - innerHeight / 2,
        behavior: 'instant',
      });
      forget();
    }
    if (reachablePoint(node, atText, anyPart)) return true;
  }
  return false;
}

/** Whether an animation that will soon be over is moving the element. @param {Element} element */
function isMoving(element) {
  const LONGEST_WAITED_FOR = 2000;
  const GEOMETRY =
    /^(transform|translate|scale|rotate|top|left|right|bottom|inset|margin|(max|min)?(width|height))/i;
  return rootsOf(document).some((root) =>
    root.getAnimations().some(({ effect, playState }) => {
      if (playState !== 'running' || !(effect instanceof KeyframeEffect) || effect.pseudoElement)
        return false;
      if (!effect.target || !holds(effect.target, element)) return false;
      const isBrief = Number(effect.getComputedTiming().endTime) <= LONGEST_WAITED_FOR;
      return (
        isBrief &&
        effect.getKeyframes().some((frame) => Object.keys(frame).some((key) => GEOMETRY.test(key)))
      );
    }),
  );
}

/** An element in a few words, for a message. @param {Element | null} element */
function brief(element) {
  if (!element) return 'the edge of the page';
  const id = element.getAttribute('id');
  const classes = [...element.classList].slice(0, 2).join(' ');
  const text = wordsOf(element).written.replace(/\s+/g, ' ').trim();
  const tag = `<${element.localName}${id ? ` id="${id}"` : classes ? ` class="${classes}"` : ''}>`;
  return text && text.length <= 80 ? `${tag} "${text}"` : tag;
}
