// What is visible, and where. Boxes here are relative to the viewport.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/**
 * @param {Box | null} a
 * @param {Box | null} b
 * @returns {Box | null} Null if they share no area.
 */
function intersect(a, b) {
  if (!a || !b) return null;
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const right = Math.min(a.right, b.right);
  const bottom = Math.min(a.bottom, b.bottom);
  return right > left && bottom > top ? { left, top, right, bottom } : null;
}

/**
 * @param {Box} a
 * @param {Box} b
 * @returns {Box}
 */
function join(a, b) {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** @param {Box[]} boxes */
function joinAll(boxes) {
  return boxes.length ? boxes.reduce(join) : null;
}

/**
 * @param {Box} a
 * @param {Box} b
 */
function onOneLine(a, b) {
  const overlap = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return overlap > 0 && overlap >= Math.min(a.bottom - a.top, b.bottom - b.top) / 2;
}

/** @returns {Box} */
function viewportBox() {
  return { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
}

/**
 * All that scrolling `scroller` can bring into `frame`, its box.
 * @param {Element} scroller
 * @param {Box} frame
 * @param {CSSStyleDeclaration} style
 * @returns {Box}
 */
function scrollableArea(scroller, frame, style) {
  const rangeX = scroller.scrollWidth - scroller.clientWidth;
  const rangeY = scroller.scrollHeight - scroller.clientHeight;
  const flow = style.display.endsWith('flex') ? style.flexDirection : '';
  const fromRight = (style.direction === 'rtl') !== (flow === 'row-reverse');
  const left = frame.left - scroller.scrollLeft - (fromRight ? rangeX : 0);
  const top = frame.top - scroller.scrollTop - (flow === 'column-reverse' ? rangeY : 0);
  const right = left + frame.right - frame.left + rangeX;
  return { left, top, right, bottom: top + frame.bottom - frame.top + rangeY };
}

/** The element whose `overflow` is that of the viewport. */
const viewportOwner = memoized((/** @type {Document} */ page) => {
  const root = page.documentElement;
  return styleOf(root).overflow === 'visible' ? (page.body ?? root) : root;
});

const pageArea = memoized((/** @type {Document} */ page) => {
  const view = viewportBox();
  const scroller = page.scrollingElement ?? page.documentElement;
  const area = scrollableArea(scroller, view, styleOf(page.body ?? scroller));
  // Hidden sideways, it keeps a drawer out of sight. Hidden downwards, it only locks the page
  // behind a dialog, and what is further down is still part of it.
  const sideways = styleOf(viewportOwner(page)).overflowX;
  return sideways === 'hidden' || sideways === 'clip'
    ? { ...area, left: 0, right: view.right }
    : area;
});

/**
 * The ancestor whose overflow applies to an element that is positioned so.
 * @param {Element} element
 * @param {string} position
 */
function containingBlock(element, position) {
  if (position !== 'absolute' && position !== 'fixed') return parentOf(element);
  if (element.matches(':modal, :popover-open')) return null;
  return closest(parentOf(element), (ancestor) => {
    const style = styleOf(ancestor);
    return (
      (position === 'absolute' && style.position !== 'static') ||
      [style.transform, style.translate, style.filter].some((value) => value !== 'none') ||
      /paint|layout|strict|content/.test(style.contain)
    );
  });
}

/**
 * Where an element's box must lie for scrolling to reach it.
 * @type {(element: Element) => Box | null}
 */
const areaAround = memoized((element) => {
  const style = styleOf(element);
  const position = style.position;
  // The two ways to hide something from all but a screen reader.
  if (position !== 'static' && /^rect\((?:[01]px,? ?){4}\)$/.test(style.clip)) return null;
  if (/^inset\((?:50|100)%\)$/.test(style.clipPath)) return null;
  const block = containingBlock(element, position);
  if (block) return areaInside(block);
  return position === 'fixed' ? viewportBox() : pageArea(document);
});

/**
 * Where an element's content must lie for scrolling to reach it.
 * @type {(element: Element) => Box | null}
 */
const areaInside = memoized((element) => {
  const around = areaAround(element);
  const style = styleOf(element);
  if (!around || style.overflow === 'visible' || element === viewportOwner(document)) return around;
  if (/^(inline|contents|table-row.*)$/.test(style.display)) return around;
  const frame = element.getBoundingClientRect();
  const clipsX = style.overflowX !== 'visible';
  const clipsY = style.overflowY !== 'visible';
  // Collapsed to its borders, it still has a box.
  const isCollapsed = (clipsX && !element.clientWidth) || (clipsY && !element.clientHeight);
  if (isCollapsed && element instanceof HTMLElement) return null;
  const shown = intersect(around, {
    left: clipsX ? frame.left : -Infinity,
    right: clipsX ? frame.right : Infinity,
    top: clipsY ? frame.top : -Infinity,
    bottom: clipsY ? frame.bottom : Infinity,
  });
  if (!shown || (frame.width <= 1 && frame.height <= 1)) return null;
  const scrollable = scrollableArea(element, frame, style);
  const { left, right } = /auto|scroll/.test(style.overflowX) ? scrollable : shown;
  const { top, bottom } = /auto|scroll/.test(style.overflowY) ? scrollable : shown;
  return { left, top, right, bottom };
});

/**
 * The box that an element itself shows; null if it is not visible.
 * @type {(element: Element) => Box | null}
 */
const ownBoxOf = memoized((element) => {
  if (element.checkVisibility({ visibilityProperty: true })) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const box = { left, top, right, bottom };
    if (right > left && bottom > top) return intersect(box, areaAround(element)) && box;
  } else if (styleOf(element).display !== 'contents') {
    return null;
  }
  // It has no area of its own, but its content may.
  return joinAll(
    partsOf(element).flatMap((part) =>
      part instanceof Element ? (boxOf(part) ?? []) : glyphsOf(part),
    ),
  );
});

/** Whether the latest query is for an upload, which can use a hidden input. */
let showsHiddenFiles = false;

/**
 * What a person sees of an element: itself, or the label that stands in for a hidden input.
 * @param {Element} element
 */
function faceOf(element) {
  if (!(element instanceof HTMLInputElement) || !/^(checkbox|radio|file)$/.test(element.type)) {
    return element;
  }
  const box = ownBoxOf(element);
  if (box && box.right - box.left > 1 && box.bottom - box.top > 1) return element;
  const label = labelElementsOf(element).find(ownBoxOf);
  if (label || !showsHiddenFiles || element.type !== 'file') return label ?? element;
  const parent = parentOf(element);
  const hasArea = (/** @type {Element} */ outer) => outer.getBoundingClientRect().height > 0;
  return (
    (parent?.checkVisibility({ visibilityProperty: true }) && closest(parent, hasArea)) || element
  );
}

/** @param {Element} element */
function boxOf(element) {
  return ownBoxOf(faceOf(element));
}
