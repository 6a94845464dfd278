// One screen's visible controls, as the page scripts see them and as Chromium does.
/* global boxOf, forget, isControl, nameOf, roleOf, selectAll */

const CONTROL_ROLES = new Set([
  'button', 'checkbox', 'combobox', 'link', 'listbox', 'menuitem', 'menuitemcheckbox',
  'menuitemradio', 'option', 'radio', 'searchbox', 'slider', 'spinbutton', 'switch', 'tab',
  'textbox', 'treeitem',
]);

const known = new Set();

/** Runs in the page. Screens with the same controls count as one. */
function summarize() {
  forget();
  const controls = selectAll('*').filter((element) => isControl(element) && boxOf(element));
  return controls.map((element) => `${roleOf(element)} ${nameOf(element)}`).join('\n');
}

/** Runs in the page. Returns our facts about every visible element, and then the elements. */
function describe() {
  forget();
  const elements = selectAll('*').filter(boxOf);
  const facts = elements.map((element) => ({
    role: roleOf(element),
    name: nameOf(element),
    isControl: isControl(element),
    tag: element.cloneNode().outerHTML.replace(/>.*/s, '>').slice(0, 120),
  }));
  return [JSON.stringify(facts), ...elements];
}

function spell(role, name = '') {
  return `${role} ${JSON.stringify(name.replace(/\s+/g, ' ').trim())}`;
}

/**
 * Returns {ours, theirs, tag} for each element that either side takes for a control. Returns
 * nothing for a screen that is known, or that changed meanwhile.
 */
export async function compareScreen(call, uniqueContextId, frameId) {
  const run = async (script) => {
    const reply = await call('Runtime.evaluate', {
      expression: `(${script})()`,
      uniqueContextId,
      serializationOptions: {serialization: 'deep', maxDepth: 1},
    });
    if (reply?.exceptionDetails) throw new Error(reply.exceptionDetails.exception.description);
    return reply?.result.deepSerializedValue.value;
  };
  const summary = await run(summarize);
  if (!summary || known.has(summary)) return null;
  const described = await run(describe);
  const tree = await call('Accessibility.getFullAXTree', {frameId});
  if (!described || !tree || summary !== (await run(summarize))) return null;
  known.add(summary);

  const nodes = new Map(tree.nodes.map((node) => [node.backendDOMNodeId, node]));
  const [facts, ...elements] = described.map(({value}) => value);
  return JSON.parse(facts).flatMap(({role, name, isControl, tag}, i) => {
    const node = nodes.get(elements[i].backendNodeId);
    const isExposed = node && !node.ignored;
    if (!isControl && !(isExposed && CONTROL_ROLES.has(node.role.value))) return [];
    const theirs = isExposed ? spell(node.role.value, node.name?.value) : 'nothing';
    return {ours: spell(role, name), theirs, tag};
  });
}
