// A frame's part in a page of frames. Each frame has its own copy of these scripts, and C++ joins
// what they report.

/**
 * Where a frame's viewport lies in the top page, and what its surroundings do to it.
 * @typedef {Point & Record<'scaleX' | 'scaleY', number> & Surroundings} View
 * @typedef {Partial<Record<'inert' | 'covered' | 'disabled', boolean>>} Surroundings
 */

/** The elements that show frames, by C++'s number for the frame. @type {Map<number, Element>} */
const frameOwners = new Map();

/** In a sandbox without scripts no timer fires and no listener runs, not even ours. */
const mayRunScripts = !matchMedia('(scripting: none)').matches;

/**
 * The viewport of the frame that `owner` shows, in this frame's viewport.
 * @param {Element} owner
 */
function viewportIn(owner) {
  const box = owner.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = /** @type {HTMLElement} */ (owner);
  const { paddingLeft, paddingTop } = styleOf(owner);
  const scaleX = box.width / offsetWidth || 1;
  const scaleY = box.height / offsetHeight || 1;
  const x = box.left + (owner.clientLeft + parseFloat(paddingLeft)) * scaleX;
  const y = box.top + (owner.clientTop + parseFloat(paddingTop)) * scaleY;
  return { x, y, scaleX, scaleY };
}

/**
 * The visible frames in this one, each with its view.
 * @param {FactSheet} sheet
 */
function describeFrames(sheet) {
  const outer = sheet.view;
  const asksCover = sheet.query.probes.some((probe) => probe.cover);
  return [...frameOwners].flatMap(([number, owner]) => {
    if (!owner.isConnected) frameOwners.delete(number);
    if (!owner.isConnected || !boxOf(owner)) return [];
    const { x, y, scaleX, scaleY } = viewportIn(owner);
    /** @type {View} */
    const view = {
      x: outer.x + x * outer.scaleX,
      y: outer.y + y * outer.scaleY,
      scaleX: scaleX * outer.scaleX,
      scaleY: scaleY * outer.scaleY,
      inert: outer.inert || isInert(owner),
      disabled: outer.disabled || isDisabled(owner),
      covered: outer.covered || (asksCover && isCovered(owner, false)),
    };
    return { number, owner: sheet.add(owner), view };
  });
}

/**
 * Carries a point of an inner frame into this one, if the pointer gets through there.
 * @param {number} number
 * @param {Point} inner
 * @returns {{point: Point} | Aim}
 */
function through(number, inner) {
  forget();
  const owner = frameOwners.get(number);
  if (!owner?.isConnected) return { outcome: 'changed' };
  if (isMoving(owner)) return { outcome: 'moving' };
  const { x, y, scaleX, scaleY } = viewportIn(owner);
  const point = { x: x + inner.x * scaleX, y: y + inner.y * scaleY };
  const hit = elementAt(point.x, point.y);
  return hit === owner ? { point } : { outcome: 'covered', detail: brief(hit) };
}

/**
 * Where a gesture would go. With an alignment, the frames around are first scrolled to it.
 * @param {Order} order
 * @param {ScrollLogicalPosition | ''} alignment
 */
async function locate(order, alignment) {
  const grounds = groundsOf(order);
  if (alignment && grounds.hold()) {
    const element = faceOf(elementOf(grounds.witnesses[0].node));
    element.scrollIntoView({ block: alignment, inline: 'nearest', behavior: 'instant' });
    // A frame in another process scrolls when the message gets there.
    await nextFrame();
    await nextFrame();
  }
  return reach(grounds, order);
}

/**
 * Swallows the input that is meant for another frame. Returns whether the anchors here still hold.
 * @param {number[]} anchors
 */
function shut(anchors) {
  setGuard(unvisited);
  const grounds = new Grounds(anchors);
  forget();
  return grounds.isComplete && grounds.witnesses.every(isAsItWas);
}
