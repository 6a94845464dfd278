// Remembers the latest facts, and tells whether they still hold.

/** @typedef {{node: Element | Text, lineage: Node[]} & Telling} Witness */

/** @type {{sheet: FactSheet, found: (Element | Text)[][]} | null} */
let latest = null;
let hasMutated = true;

/** @type {(() => void) | null} */
let wake = null;

function markChanged() {
  hasMutated = true;
  wake?.();
}

// One mutation says all that is needed, so a busy page is not slowed down by the rest.
const mutations = new MutationObserver(() => {
  mutations.disconnect();
  markChanged();
});

/** @param {MutationObserver} observer */
function observeEverything(observer) {
  for (const root of rootsOf(document)) {
    observer.observe(root, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  }
}

/** @param {Query} query */
function findAll(query) {
  /** @type {(Element | Text)[][]} */
  const found = [];
  for (const probe of query.probes) {
    // An explanation is about all that the first part of a target fits.
    const pool = query.isAlone && !query.context ? poolFor(probe.scopes, found) : null;
    found.push(findByClue(probe, query) ?? findNodes(probe, query.hidden, pool));
  }
  return found;
}

/** @param {Query} query */
function takeFacts(query) {
  forget();
  showsHiddenFiles = query.hiddenFiles;
  const found = findAll(query);
  latest = { sheet: new FactSheet(query), found };
  const facts = latest.sheet.toJson(found);
  mutations.disconnect();
  hasMutated = false;
  observeEverything(mutations);
  return facts;
}

/**
 * Resolves when the document has changed since the latest facts, or after `milliseconds`: values
 * and layout change without a mutation.
 * @param {number} milliseconds
 */
function awaitChange(milliseconds) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, hasMutated ? 1 : milliseconds);
    wake = () => {
      clearTimeout(timer);
      resolve(undefined);
    };
  });
}

/**
 * @param {unknown[]} a
 * @param {unknown[]} b
 */
function sameItems(a, b) {
  return a.length === b.length && a.every((item, i) => item === b[i]);
}

/**
 * @param {FactSheet} sheet
 * @param {number} handle
 * @returns {Witness | undefined}
 */
function witnessOf(sheet, handle) {
  const telling = sheet.told.get(handle);
  if (!telling) return undefined;
  const lineage = [];
  for (let i = telling.index; i >= 0; i = Number(sheet.nodes[i].parent))
    lineage.push(sheet.sources[i]);
  return { ...telling, node: lineage[0], lineage };
}

/** The facts behind one choice. Frameworks recycle nodes, so being the same node is not enough. */
class Grounds {
  /** @param {number[]} chosen The handles of the element, and of the anchors that chose it. */
  constructor(chosen) {
    this.latest = latest;
    /** @type {Witness[]} */
    this.witnesses = [];
    for (const handle of chosen) {
      const witness = latest && witnessOf(latest.sheet, handle);
      if (witness) this.witnesses.push(witness);
    }
    this.isComplete = this.witnesses.length === chosen.length;
  }

  /** Whether every fact is as it was. */
  hold() {
    forget();
    if (!this.isComplete || !this.witnesses.every(isAsItWas) || !this.keepTheirPlaces())
      return false;
    const before = this.latest;
    if (!before || (!hasMutated && !mutations.takeRecords().length)) return true;
    hasMutated = true;

    return findAll(before.sheet.query).every((nodes, i) => sameItems(nodes, before.found[i]));
  }

  /** Whether the anchors are as they were, whatever has become of the element itself. */
  anchorsHold() {
    forget();
    return this.witnesses.slice(1).every(isAsItWas);
  }

  /** Whether the anchors lie where they did, seen from the element. */
  keepTheirPlaces() {
    const [chosen, ...anchors] = this.witnesses;
    const now = placeOf(chosen.node);
    const then = chosen.box;
    if (!now || !then) return false;
    return anchors.every(({ node, box }) => {
      const moved = placeOf(node);
      if (!box || !moved) return !box;
      const drift = (/** @type {'left' | 'top'} */ edge) =>
        Math.abs(moved[edge] - now[edge] - (box[edge] - then[edge]));
      return Math.max(drift('left'), drift('top')) <= 4;
    });
  }
}

/** @param {Witness} witness */
function isAsItWas({ node, lineage, probes, facts }) {
  const line = [node];
  for (let outer = parentOf(node); outer; outer = parentOf(outer)) line.push(outer);
  if (!node.isConnected || !sameItems(line, lineage)) return false;
  return JSON.stringify(probes.map((probe) => probedFacts(node, probe))) === JSON.stringify(facts);
}
