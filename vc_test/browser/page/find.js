// Finds what a target could be about. Texts are matched loosely here: C++ makes the exact choice.

/** @typedef {{kind: 'exact' | 'contains' | 'regex', text: string}} Pattern */

/**
 * @typedef {object} Probe
 * @property {'role' | 'text' | 'field' | 'control' | 'icon' | 'cell' | 'node' | 'css'} kind
 * @property {string} key
 * @property {Pattern} [text]
 * @property {Clue} [clue]
 * @property {boolean} content
 * @property {boolean} cover
 * @property {boolean} paint
 * @property {string[]} attributes
 * @property {Scope[]} scopes Where it can be; anywhere, if there is none.
 */

/** @typedef {{kind: 'row' | 'inside' | 'around', probe: number}} Scope */

const LARGEST_ICON = 64;

/** Only letters and digits, without case or accents. @param {string} text */
function skeleton(text) {
  return text
    .normalize('NFD')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
}

/**
 * A test that every text passes which could fit `pattern`.
 * @param {Pattern} pattern
 * @returns {(text: string) => boolean}
 */
function looseTest(pattern) {
  if (pattern.kind === 'regex') return () => true;
  const wanted = skeleton(pattern.text);
  if (pattern.kind === 'contains') return (text) => skeleton(text).includes(wanted);
  return (text) =>
    skeleton(text) === wanted || skeleton(text.replace(/\[[^[]*\]\s*$/, '')) === wanted;
}

/**
 * Whether the characters of `wanted` come in `text` in that order.
 * @param {string} wanted
 * @param {string} text
 */
function comesIn(wanted, text) {
  const haystack = text.normalize('NFD').toUpperCase();
  let at = 0;
  for (const character of wanted) {
    at = haystack.indexOf(character, at) + 1;
    if (!at) return false;
  }
  return true;
}

/** The elements that show text which is not in their textContent. */
const indirectHolders = memoized((/** @type {Document} */ page) => {
  const hosts = rootsOf(page).flatMap((root) => (root instanceof ShadowRoot ? root.host : []));
  const slotted = rootsOf(page).length > 1 ? selectAll('slot') : [];
  /** @type {Set<Element>} */
  const holders = new Set();
  for (const element of [...hosts, ...slotted, ...selectAll(BUTTON_INPUTS)]) {
    closest(element, (ancestor) => holders.size === holders.add(ancestor).size);
  }
  return holders;
});

/**
 * @param {Pattern} pattern
 * @param {boolean} withHidden
 */
function findText(pattern, withHidden) {
  const mayFit = looseTest(pattern);
  const wanted = pattern.kind === 'regex' ? '' : skeleton(pattern.text);
  const indirect = indirectHolders(document);
  /** @type {(Element | Text)[]} */
  const found = [];

  /** Returns whether it surely fits, so that nothing around it is the smallest. */
  const consider = (/** @type {Element | Text} */ node) => {
    const { written } = wordsOf(node);
    if (!hasText(node) || !mayFit(written) || !glyphsOf(node).length) return false;
    found.push(node);
    if (pattern.kind === 'regex') return false;
    return pattern.kind === 'exact'
      ? written.trim() === pattern.text
      : written.includes(pattern.text);
  };

  /** @type {(element: Element) => boolean} */
  const visit = (element) => {
    const raw = element.textContent ?? '';
    if (!indirect.has(element) && !comesIn(wanted, raw)) return false;
    if (!element.checkVisibility() && styleOf(element).display !== 'contents') {
      const isContent = !element.matches('head, script, style, template, noscript');
      if (withHidden && isContent)
        found.push(
          ...[element, ...element.querySelectorAll('*')].filter((inner) =>
            mayFit(inner.textContent ?? ''),
          ),
        );
      return false;
    }
    let sure = false;
    const children = childrenOf(element);
    for (const child of children) sure = (child instanceof Element && visit(child)) || sure;
    if (children.some((child) => child instanceof Text && child.data.trim())) {
      const parts = partsOf(element).filter(hasText);
      for (const part of parts)
        sure = (part instanceof Text && parts.length > 1 && consider(part)) || sure;
    }
    return sure || consider(element);
  };
  if (document.documentElement) visit(document.documentElement);
  return found;
}

/** Whether a script seems to make a control of it. @param {Element} element */
function actsAsControl(element) {
  const parent = parentOf(element);
  const invitesClick =
    styleOf(element).cursor === 'pointer' && !(parent && styleOf(parent).cursor === 'pointer');
  if (!invitesClick && !element.matches('[onclick], [tabindex]:not([tabindex^="-"])')) return false;
  return !closest(controlOf(element), isControl) && !outermost(element, isControl).length;
}

/**
 * Whether it is an input that a widget keeps for its form, hidden from eye, ear and pointer alike.
 * @param {Element} element
 */
function isFormShim(element) {
  if (element.localName !== 'input' || element.getAttribute('aria-hidden') !== 'true') return false;
  const { opacity, pointerEvents } = styleOf(element);
  return opacity === '0' && pointerEvents === 'none' && !labelElementsOf(element).length;
}

/** @param {Element} element */
function isPainted(element) {
  const style = styleOf(element);
  const hasFill =
    !/^rgba\(.*, 0\)$|\/ 0\)$/.test(style.backgroundColor) || style.backgroundImage !== 'none';
  const hasOutline = parseFloat(style.borderTopWidth) > 0 && parseFloat(style.borderLeftWidth) > 0;
  const generates = (/** @type {string} */ pseudo) =>
    /^("|url)/.test(getComputedStyle(element, pseudo).content);
  return hasFill || hasOutline || generates('::before') || generates('::after');
}

/** @type {(element: Element) => boolean} */
const isIcon = memoized((element) => {
  const box = ownBoxOf(element);
  if (!box || Math.max(box.right - box.left, box.bottom - box.top) > LARGEST_ICON) return false;
  if (element.matches('img, svg, [role~=img], [role~=image]')) return true;
  if (element instanceof SVGElement || isControl(element) || isCell(element) || hasText(element))
    return false;
  return isPainted(element) && !outermost(element, isIcon).length;
});

/**
 * The cells of the rows that may hold a text, and the headers of their tables.
 * @param {Pattern} rowText
 */
function findCells(rowText) {
  const holders = findText(rowText, false).flatMap(
    (node) => closest(node instanceof Text ? parentOf(node) : node, isCell) ?? [],
  );
  const rows = new Set(holders.flatMap(rowsOf));
  return [...new Set([...rows].map(tableOf))].flatMap((table) =>
    [...columnsOf(table).keys()].filter(
      (cell) => headersOf(table).has(cell) || rowsOf(cell).some((row) => rows.has(row)),
    ),
  );
}

/** Whether a cell may reach from one row into another. */
const hasRowSpans = memoized(
  (/** @type {Element} */ table) => table.querySelector('[rowspan], [aria-rowspan]') !== null,
);

/**
 * The elements that lie in any of the scopes; null for all. In a long table, that spares the work
 * on every row but the anchor's.
 * @param {Scope[]} scopes
 * @param {(Element | Text)[][]} found By the probes so far.
 */
function poolFor(scopes, found) {
  /** @type {Set<Element>} */
  const pool = new Set();
  /** @type {Set<Element>} */
  const searched = new Set();
  const addInside = (/** @type {Element | Text} */ node) => {
    if (node instanceof Text || searched.has(node)) return;
    pool.add(node);
    searched.add(node);
    childrenOf(node).forEach(addInside);
  };
  for (const { kind, probe } of scopes) {
    for (const anchor of found[probe]) {
      const row = kind === 'row' && closest(elementOf(anchor), isRow);
      if (kind === 'row' && !row) return null;
      if (kind === 'around') {
        for (
          let outer = /** @type {Element | null} */ (elementOf(anchor));
          outer;
          outer = parentOf(outer)
        )
          pool.add(outer);
      } else {
        const table = row && isTableRow(row) && tableOf(row);
        addInside(table && hasRowSpans(table) ? table : row || anchor);
      }
    }
  }
  return scopes.length ? [...pool] : null;
}

/**
 * @param {Pick<Probe, 'kind' | 'key'>} probe
 * @param {Element[] | null} pool
 */
function findElements({ kind, key }, pool) {
  switch (kind) {
    case 'role':
      return withRole(key, pool);
    case 'field':
      return selectAll('input, select, textarea, [role], [contenteditable]', pool).filter(isField);
    case 'control':
      return selectAll(':not(html, body)', pool).filter(
        (element) => isControl(element) || actsAsControl(element),
      );
    case 'icon':
      return selectAll(':not(html, body)', pool).filter(
        (element) =>
          isIcon(element) &&
          !closest(
            parentOf(element),
            (outer) => outer.matches('svg, [role~=img]') && isIcon(outer),
          ),
      );
    case 'node':
      return selectAll(`[data-vc="${CSS.escape(key)}"], [data-testid="${CSS.escape(key)}"]`, pool);
    default:
      return selectAll(key, pool);
  }
}

/**
 * @param {Probe} probe
 * @param {boolean} withHidden
 * @param {Element[] | null} pool
 * @returns {(Element | Text)[]}
 */
function findNodes(probe, withHidden, pool) {
  const { kind, text } = probe;
  if (text && kind === 'text') return findText(text, withHidden);
  if (text && kind === 'cell') return findCells(text);
  const mayFit = text && looseTest(text);
  return findElements(probe, pool).filter((element) => {
    if (!withHidden && !boxOf(element)) return false;
    if (kind !== 'css' && kind !== 'node' && isFormShim(element)) return false;
    if (!mayFit) return true;
    if (kind === 'field') return [...labelsOf(element), placeholderOf(element)].some(mayFit);
    return mayFit(nameOf(element)) || mayFit(String(wordFacts(element).text));
  });
}
