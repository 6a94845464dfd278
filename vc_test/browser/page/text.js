// The text that a person sees. A run of bare text, adjacent text nodes, goes by its first node.

/** @typedef {{written: string, shown: string}} Words `shown` is as CSS transforms it. */

const BUTTON_INPUTS = 'input:is([type=button i], [type=submit i], [type=reset i])';
const NO_TEXT_INSIDE =
  /^(select|textarea|iframe|canvas|video|audio|object|progress|meter|noscript)$/;

/** The text nodes of each run among an element's children, by the first of them. */
const runsOf = memoized((/** @type {Element} */ element) => {
  /** @type {Map<Text, Text[]>} */
  const runs = new Map();
  /** @type {Text[] | null} */
  let run = null;
  for (const child of childrenOf(element)) {
    if (child instanceof Element) run = child.localName === 'wbr' ? run : null;
    else if (run) run.push(child);
    else runs.set(child, (run = [child]));
  }
  return runs;
});

/** @param {Text} run */
function nodesOf(run) {
  const parent = parentOf(run);
  return (parent && runsOf(parent).get(run)) ?? [];
}

/** The children of an element that are rendered: elements and runs. */
const partsOf = memoized((/** @type {Element} */ element) => {
  const style = styleOf(element);
  const isListBox = element instanceof HTMLSelectElement && (element.multiple || element.size > 1);
  if (style.display === 'none' || style.contentVisibility === 'hidden') return [];
  if (NO_TEXT_INSIDE.test(element.localName) && !isListBox) return [];
  const isFolded = element instanceof HTMLDetailsElement && !element.open;
  const showsText = !isFolded && style.visibility === 'visible';
  return childrenOf(element).filter((child) => {
    if (child instanceof Text) return showsText && runsOf(element).has(child);
    if (isFolded && child.localName !== 'summary') return false;
    if (child instanceof SVGElement && /^(title|desc|style|defs)$/.test(child.localName))
      return false;
    const { display, overflow, position } = styleOf(child);
    const mayBeOutOfSight =
      overflow !== 'visible' || position === 'absolute' || position === 'fixed';
    return display !== 'none' && (!mayBeOutOfSight || ownBoxOf(child) !== null);
  });
});

/**
 * @param {string} text
 * @param {string} transform
 */
function transformed(text, transform) {
  if (transform === 'uppercase') return text.toUpperCase();
  if (transform === 'lowercase') return text.toLowerCase();
  if (transform !== 'capitalize') return text;
  return text.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{L}/gu, (letter) => letter.toUpperCase());
}

/** @param {Element} element */
function breaksLine(element) {
  return element.localName === 'br' || !/^(inline|contents|ruby)/.test(styleOf(element).display);
}

/** @param {HTMLInputElement} input */
function buttonText(input) {
  const standard = { submit: 'Submit', reset: 'Reset' }[input.type] ?? '';
  return input.hasAttribute('value') ? input.value : standard;
}

/** @type {(node: Element | Text) => Words} */
const wordsOf = memoized((node) => {
  const element = node instanceof Element ? node : parentOf(node);
  if (node instanceof Text || node.matches(BUTTON_INPUTS)) {
    const written =
      node instanceof Text
        ? nodesOf(node)
            .map((text) => text.data)
            .join('')
        : buttonText(/** @type {HTMLInputElement} */ (node));
    return { written, shown: transformed(written, element ? styleOf(element).textTransform : '') };
  }
  const words = { written: '', shown: '' };
  for (const part of partsOf(node)) {
    const gap =
      part instanceof Element && (breaksLine(part) || part.localName === 'input') ? ' ' : '';
    const { written, shown } = wordsOf(part);
    words.written += gap + written + gap;
    words.shown += gap + shown + gap;
  }
  return words;
});

/** @param {Element | Text} node */
function hasText(node) {
  return /[^\s\u00ad\u200b-\u200f\u2060]/.test(wordsOf(node).written);
}

/**
 * Where a text node's characters are, without the spaces at its ends.
 * @param {Text} text
 */
function inkOf(text) {
  const range = new Range();
  range.setStart(text, text.data.length - text.data.trimStart().length);
  range.setEnd(text, Math.max(text.data.trimEnd().length, range.startOffset));
  return range.collapsed ? [] : [...range.getClientRects()];
}

/**
 * The boxes of the visible glyphs of an element or a run, one a line.
 * @type {(node: Element | Text) => Box[]}
 */
const glyphsOf = memoized((node) => {
  /** @type {Box[]} */
  let pieces;
  if (node instanceof Text) {
    const parent = parentOf(node);
    const area = parent && areaInside(parent);
    pieces = nodesOf(node)
      .flatMap(inkOf)
      .filter((box) => intersect(box, area));
  } else if (node.matches(`${BUTTON_INPUTS}, option`)) {
    pieces = [ownBoxOf(node) ?? []].flat();
  } else {
    pieces = partsOf(node).flatMap(glyphsOf);
  }
  /** @type {Box[]} */
  const lines = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last && onOneLine(last, piece)) lines[lines.length - 1] = join(last, piece);
    else lines.push(piece);
  }
  return lines;
});

/**
 * The visible runs inside `node`, in document order. An input button counts as one.
 * @param {Element | Text} node
 * @returns {Generator<Element | Text>}
 */
function* runsIn(node) {
  if (node instanceof Text || node.matches(BUTTON_INPUTS)) {
    if (hasText(node) && glyphsOf(node).length) yield node;
  } else {
    for (const part of partsOf(node)) yield* runsIn(part);
  }
}
