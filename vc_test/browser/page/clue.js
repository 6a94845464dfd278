// Narrows a long list to the record that a loop is at, so that the others cost no facts.

/**
 * @typedef {object} Clue
 * @property {Pick<Probe, 'kind' | 'key'>} holder
 * @property {Pick<Probe, 'kind' | 'key'>} bearer
 * @property {'text' | 'value' | 'attribute'} property
 * @property {string} attribute
 * @property {string} value
 */

/**
 * A test that every element passes which could have the clue's value.
 * @param {Clue} clue
 * @returns {(element: Element) => boolean}
 */
function bearerTest({ property, attribute, value }) {
  const wanted = skeleton(value);
  if (property === 'attribute')
    return (element) => skeleton(element.getAttribute(attribute) ?? '') === wanted;
  if (property === 'value') return (element) => skeleton(fieldValue(element) ?? '') === wanted;
  const indirect = indirectHolders(document);
  return (element) =>
    (indirect.has(element) || comesIn(wanted, element.textContent ?? '')) &&
    skeleton(String(wordFacts(element).text)) === wanted;
}

/** A clue's holders, with all that is inside them. The clue comes as JSON, since probes share one. */
const reachOfClue = memoized((/** @type {string} */ json) => {
  /** @type {Clue} */
  const clue = JSON.parse(json);
  const bearers =
    clue.bearer.kind === 'text'
      ? findText({ kind: 'exact', text: clue.value }, false).map(elementOf)
      : findElements(clue.bearer, null).filter(bearerTest(clue));
  /** @type {Set<Element>} */
  const around = new Set();
  for (const bearer of bearers) closest(bearer, (outer) => around.size === around.add(outer).size);
  const holders = findElements(clue.holder, [...around]);
  return poolFor([{ kind: 'inside', probe: 0 }], [holders]) ?? [];
});

/**
 * What `probe` finds, if it has a clue that can be followed; else null.
 * @param {Probe} probe
 * @param {Query} query
 */
function findByClue(probe, query) {
  const { clue, kind, key } = probe;
  // What is inside a record may be in another frame, where the record cannot be seen.
  if (!clue || !(query.isAlone || (kind === clue.holder.kind && key === clue.holder.key)))
    return null;
  const pool = reachOfClue(JSON.stringify(clue));
  const reach = new Set(pool);
  return findNodes(probe, query.hidden, pool).filter((node) => reach.has(elementOf(node)));
}
