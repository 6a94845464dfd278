// Answers a query with facts, in the form that browser/facts_json.cc reads.

/**
 * @typedef {'runs' | 'columns' | 'hidden' | 'context' | 'isAlone' | 'hiddenFiles'} Flag
 * @typedef {{probes: Probe[], view: View | null} & Record<Flag, boolean>} Query
 */

/** @typedef {Record<string, unknown>} Fields */
/** @typedef {{index: number, box: Box | null, probes: Probe[], facts: Fields[]}} Telling */

const WINDOWS = 'iframe, frame, dialog, [role=dialog i], [role=alertdialog i]';

/** @type {WeakMap<Node, number>} */
const handles = new WeakMap();
let lastHandle = 0;

/** @param {Node} node */
function handleOf(node) {
  if (!handles.has(node)) handles.set(node, ++lastHandle);
  return handles.get(node) ?? 0;
}

/** @param {Element | Text} node */
function elementOf(node) {
  return node instanceof Element ? node : (parentOf(node) ?? document.documentElement);
}

/** The box that a node is known by; null if it is not visible. @param {Element | Text} node */
function placeOf(node) {
  return node instanceof Element ? boxOf(node) : joinAll(glyphsOf(node));
}

/**
 * The first texts of the smallest row, item or box around `node` that has others than its own.
 * @param {Element | Text} node
 */
function contextOf(node) {
  const MOST_TEXTS = 6;
  const LONGEST_TEXT = 200;
  const element = elementOf(node);
  const isItem = (/** @type {Element} */ outer) =>
    isRow(outer) || /^(article|listitem|dialog|group|form|region)$/.test(roleOf(outer));
  const item = closest(element, isItem);
  for (let box = item ?? parentOf(element); box; box = parentOf(box)) {
    const texts = [];
    for (const run of runsIn(box)) {
      const isOwn =
        box !== element && (node === run || (node === element && holds(element, elementOf(run))));
      const text = wordsOf(run).written.trim();
      if (!isOwn && text.length <= LONGEST_TEXT && texts.push(text) === MOST_TEXTS) break;
    }
    if (texts.length) return { context: texts, contextRole: isItem(box) ? roleOf(box) : '' };
  }
  return { context: [], contextRole: '' };
}

/** Whether a rule with :hover in it would show the element. @param {Element} element */
function isShownByHover(element) {
  /** @type {(rule: CSSRule) => boolean} */
  const reveals = (rule) => {
    if (rule instanceof CSSStyleRule && rule.selectorText.includes(':hover')) {
      const selector = rule.selectorText.replaceAll(':hover', ':is(*)');
      if ((rule.style.display || rule.style.visibility) && element.closest(selector)) return true;
    }
    return rule instanceof CSSGroupingRule && [...rule.cssRules].some(reveals);
  };
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  return [...root.styleSheets, ...root.adoptedStyleSheets].some((sheet) => {
    try {
      return [...sheet.cssRules].some(reveals);
    } catch {
      return false; // A sheet from another origin may not be read.
    }
  });
}

/**
 * @param {Element | Text} node
 * @returns {Fields}
 */
function wordFacts(node) {
  const { written, shown } = wordsOf(node);
  if (node instanceof HTMLSelectElement && !written) {
    return { text: [...node.selectedOptions].map((option) => option.label).join(' ') };
  }
  return { text: written, shown: shown === written ? undefined : shown };
}

/**
 * What a probe's pattern is matched against.
 * @param {Element | Text} node
 * @param {Probe} probe
 * @returns {Fields}
 */
function identityFacts(node, { kind, text }) {
  if (!text) return {};
  if (kind === 'text' || node instanceof Text) return wordFacts(node);
  if (kind === 'cell') return placeOf(node) ? {} : { name: node.textContent };
  const labels = isField(node)
    ? [...labelsOf(node), placeholderOf(node)].filter(nonBlank)
    : undefined;

  return { name: nameOf(node), labels, ...(kind === 'field' ? {} : wordFacts(node)) };
}

/**
 * Everything about a found node that a choice can rest on, apart from where it is.
 * @param {Element | Text} node
 * @param {Probe} probe
 * @returns {Fields}
 */
function probedFacts(node, probe) {
  const element = elementOf(node);
  const control = controlOf(element);
  const facts = identityFacts(node, probe);
  facts.role = node instanceof Text ? 'text' : roleOf(node);
  facts.checked = checkedState(element);
  facts.disabled = isDisabled(element) || undefined;
  facts.inert = isInert(element) || undefined;
  if (probe.content) {
    Object.assign(facts, wordFacts(node), { value: fieldValue(element) });
    if (control instanceof HTMLSelectElement) {
      facts.options = [...control.options].map((option) => [
        option.label,
        option.matches(':disabled, [hidden]'),
        option.selected,
      ]);
    }
  }
  if (probe.attributes.length) {
    facts.attributes = Object.fromEntries(
      probe.attributes.map((name) => [name, element.getAttribute(name) ?? undefined]),
    );
  }
  return facts;
}

/** Builds the list of nodes, in which a parent comes before its children. */
class FactSheet {
  /** @param {Query} query */
  constructor(query) {
    this.query = query;
    /** @type {Fields[]} */
    this.nodes = [];
    /** @type {Map<Node, number>} */
    this.indexes = new Map();
    /** The DOM's node for each entry of `nodes`. @type {(Element | Text)[]} */
    this.sources = [];
    /** What each probe was told of the nodes that it found. @type {Map<number, Telling>} */
    this.told = new Map();
    /** @type {View} */
    this.view = query.view ?? {
      x: scrollX,
      y: scrollY,
      scaleX: 1,
      scaleY: 1,
    };
    this.focused = focusedElement();
  }

  /** In the top page's coordinates. @param {Box} box */
  corners({ left, top, right, bottom }) {
    const { x, y, scaleX, scaleY } = this.view;
    return [x + left * scaleX, y + top * scaleY, x + right * scaleX, y + bottom * scaleY].map(
      (value) => Math.round(value * 64) / 64,
    );
  }

  /**
   * Adds a node with its ancestors, and returns its index.
   * @param {Element | Text} node
   * @returns {number}
   */
  add(node) {
    let index = this.indexes.get(node);
    if (index !== undefined) return index;
    const parent = parentOf(node);
    /** @type {Fields} */
    const fields = { parent: parent ? this.add(parent) : -1 };
    this.indexes.set(node, (index = this.nodes.push(fields) - 1));
    this.sources.push(node);
    if (node instanceof Element) this.addStructure(node, fields);
    return index;
  }

  /**
   * @param {Element} element
   * @param {Fields} fields
   */
  addStructure(element, fields) {
    if (isRow(element)) fields.row = true;
    if (this.query.runs && element.matches(WINDOWS)) fields.window = true;
    const rows = isCell(element) ? rowsOf(element) : [];
    if (!rows.length) return;
    const table = tableOf(rows[0]);
    fields.table = this.add(table);
    fields.rows = rows.map((row) => this.add(row));
    if (this.query.columns) {
      fields.columns = columnsOf(table).get(element) ?? [-1, -1];
      fields.header = headersOf(table).has(element) || undefined;
    }
  }

  /**
   * @param {Element | Text} node
   * @param {Probe} probe
   */
  addFound(node, probe) {
    const index = this.add(node);
    const element = elementOf(node);
    const facts = probedFacts(node, probe);
    const handle = handleOf(node);
    const fields = Object.assign(this.nodes[index], facts, { handle });
    const box = placeOf(node);
    const telling = this.told.get(handle) ?? { index, box, probes: [], facts: [] };
    telling.probes.push(probe);
    telling.facts.push(facts);
    this.told.set(handle, telling);
    if (this.view.inert) fields.inert = true;
    if (this.view.disabled) fields.disabled = true;
    if (controlOf(element) === this.focused) fields.focused = true;
    if (!box) {
      fields.hidden = true;
      if (this.query.hidden)
        Object.assign(fields, { text: node.textContent, hover: isShownByHover(element) });
      return index;
    }
    fields.box = this.corners(box);
    if (probe.kind === 'text') fields.glyphs = glyphsOf(node).map((line) => this.corners(line));
    if (probe.cover) fields.covered = this.view.covered || isCovered(node, probe.kind === 'text');
    if (probe.paint) fields.paints = paintsOf(node);
    if (this.query.context) {
      const name = node instanceof Element ? nameOf(node) : '';
      Object.assign(fields, contextOf(node), wordFacts(node), { name });
    }
    return index;
  }

  /** @param {Element | Text} run */
  addRun(run) {
    const index = this.add(run);
    Object.assign(this.nodes[index], wordFacts(run), {
      glyphs: glyphsOf(run).map((line) => this.corners(line)),
    });
    return index;
  }

  /** @param {(Element | Text)[][]} found For each probe. */
  toJson(found) {
    const query = this.query;
    const root = document.documentElement;
    return JSON.stringify({
      url: location.href,
      title: document.title,
      rtl: root !== null && styleOf(document.body ?? root).direction === 'rtl',
      found: found.map((nodes, i) => nodes.map((node) => this.addFound(node, query.probes[i]))),
      runs: query.runs && root ? [...runsIn(root)].map((run) => this.addRun(run)) : [],
      frames: describeFrames(this),
      nodes: this.nodes,
    });
  }
}
