// The page as it is rendered: one tree through shadow roots and slots.
//
// The files of this folder share one scope in an isolated world, where the page can neither see
// nor break them. They report facts; C++ decides. A <form> hides its own properties behind
// controls of the same name, so attributes are always read with getAttribute().

/** What has been worked out about the page at this instant. @type {Map<unknown, Map<any, any>>} */
let memos = new Map();

/** Forgets all that was worked out: the page may have changed. */
function forget() {
  memos = new Map();
}

/**
 * Makes `compute` run once for each argument, until the next forget().
 * @template K, V
 * @param {(key: K) => V} compute
 * @returns {(key: K) => V}
 */
function memoized(compute) {
  return (key) => {
    let known = memos.get(compute);
    if (!known) memos.set(compute, (known = new Map()));
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = compute(key)));
    return value;
  };
}

/** As the prelude hands them over, by host. @type {WeakMap<Element, ShadowRoot>} */
const closedRoots = new WeakMap();
let hasClosedRoots = false;

/** @type {EventTarget | null} */
let marker = null;
addEventListener('vc:marker', (event) => {
  marker = /** @type {FocusEvent} */ (event).relatedTarget;
});
addEventListener('vc:shadow', () => {
  const root = marker instanceof Node && marker.parentNode;
  if (root instanceof ShadowRoot) closedRoots.set(root.host, root);
  hasClosedRoots = true;
});

/** @param {Element | null | undefined} host */
function shadowOf(host) {
  return host?.shadowRoot ?? (host && hasClosedRoots ? closedRoots.get(host) : null);
}

/** @param {Element | Text} node */
function slotOf(node) {
  const closed = hasClosedRoots && node.parentElement && closedRoots.get(node.parentElement);
  if (!closed) return node.assignedSlot;
  return [...closed.querySelectorAll('slot')].find((slot) => slot.assignedNodes().includes(node));
}

const styleOf = memoized((/** @type {Element} */ element) => getComputedStyle(element));

/**
 * @param {Node | null} node
 * @returns {node is HTMLSlotElement}
 */
function isSlot(node) {
  return node instanceof HTMLSlotElement && node.getRootNode() instanceof ShadowRoot;
}

/**
 * @param {Element | Text} node
 * @returns {Element | null}
 */
function parentOf(node) {
  const parent = slotOf(node) ?? node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (isSlot(parent)) return parentOf(parent);
  return parent instanceof Element ? parent : null;
}

/**
 * @param {Element} element
 * @returns {(Element | Text)[]}
 */
function childrenOf(element) {
  /** @type {(Element | Text)[]} */
  const children = [];
  const add = (/** @type {Node} */ child) => {
    if (isSlot(child)) child.assignedNodes({ flatten: true }).forEach(add);
    else if (child instanceof Element || child instanceof Text) children.push(child);
  };
  for (let child = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) {
    add(child);
  }
  return children;
}

/**
 * The nearest of `element` and its ancestors that passes `test`.
 * @param {Element | null} element
 * @param {(element: Element) => unknown} test
 */
function closest(element, test) {
  while (element && !test(element)) element = parentOf(element);
  return element;
}

/**
 * Whether `inner` is `outer` or lies inside it.
 * @param {Element} outer
 * @param {Element | null} inner
 */
function holds(outer, inner) {
  return closest(inner, (element) => element === outer) !== null;
}

/** The document, and every shadow root in it. */
const rootsOf = memoized((/** @type {Document} */ top) => {
  /** @type {(Document | ShadowRoot)[]} */
  const roots = [top];
  for (const root of roots) {
    const all = root.querySelectorAll('*');
    for (let i = 0; i < all.length; i++) {
      const shadow = shadowOf(all[i]);
      if (shadow) roots.push(shadow);
    }
  }
  return roots;
});

/**
 * @param {string} selector
 * @param {Element[] | null} pool The only elements to consider, if not all.
 */
function selectAll(selector, pool = null) {
  document.createDocumentFragment().querySelector(selector); // A bad one fails on any pool.
  if (pool) return pool.filter((element) => element.matches(selector));
  return rootsOf(document).flatMap((root) => [...root.querySelectorAll(selector)]);
}

/** The element that has the focus, inside any shadow root. */
function focusedElement() {
  let element = document.activeElement;
  for (;;) {
    const inner = shadowOf(element)?.activeElement;
    if (!inner) return element;
    element = inner;
  }
}

/** Tells what a drag has under the pointer. @type {((element: Element) => boolean) | null} */
let isSeenThrough = null;

/**
 * @param {Document | ShadowRoot} root
 * @param {number} x
 * @param {number} y
 */
function topmostIn(root, x, y) {
  const isSkipped = isSeenThrough;
  if (!isSkipped) return root.elementFromPoint(x, y);
  return root.elementsFromPoint(x, y).find((element) => !isSkipped(element)) ?? null;
}

/**
 * @param {number} x
 * @param {number} y
 */
function elementAt(x, y) {
  let element = topmostIn(document, x, y);
  for (;;) {
    const root = shadowOf(element);
    const inner = root && topmostIn(root, x, y);
    if (!inner || inner === element || inner.getRootNode() !== shadowOf(element)) return element;
    element = inner;
  }
}
