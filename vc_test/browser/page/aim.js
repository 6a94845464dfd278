// Gets a gesture ready: brings the element within reach, focuses it, and arms the guard.

/**
 * @typedef {object} Order
 * @property {'tap' | 'double_tap' | 'right_click' | 'hover' | 'wheel' | 'grab' | 'carry' | 'reach'
 *   | 'fill' | 'type' | 'press' | 'select'} kind
 * @property {number[]} chosen The element's handle, then those of its anchors.
 * @property {boolean} atText
 * @property {Point} [position] From the top left corner of the element.
 * @property {Point} [way] Of a drag.
 * @property {string} text
 * @property {number} keyCount
 * @property {number[]} options
 */

/**
 * @typedef {object} Aim
 * @property {'armed' | 'landed' | 'changed' | 'moving' | 'covered' | 'disabled' | 'readonly'
 *   | 'unsuitable'} outcome
 * @property {string} [detail]
 * @property {Point} [point]
 * @property {string[]} [context]
 * @property {boolean} [unguarded]
 */

/** Inputs that have no text to type into. */
const ASSIGNED_INPUTS = /^(color|date|datetime-local|month|range|time|week)$/;
const TYPED_INPUTS = /^(email|number|password|search|tel|text|url)$/;

/** How the value of each is written. @type {Record<string, string>} */
const VALUE_FORMS = {
  color: '#1e90ff',
  date: '2031-12-24',
  'datetime-local': '2031-12-24T18:30',
  month: '2031-12',
  time: '18:30',
  week: '2031-W52',
};

/** @type {Tap | null} */
let lastTap = null;
/** @type {Point | undefined} */
let lastPosition;

function nextFrame() {
  const LONGEST_FRAME = 100; // A frame that is out of sight gets none.
  return new Promise((resolve) => {
    if (!mayRunScripts) resolve(undefined);
    requestAnimationFrame(resolve);
    setTimeout(resolve, LONGEST_FRAME);
  });
}

/** @param {Element} control */
function announceChange(control) {
  vcVerdict('landed');
  control.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  control.dispatchEvent(new Event('change', { bubbles: true }));
}

/**
 * @param {HTMLInputElement} input
 * @param {string} text
 * @returns {Aim}
 */
function assign(input, text) {
  const trial = /** @type {HTMLInputElement} */ (input.cloneNode());
  trial.value = text;
  if (trial.value.toLowerCase() !== text.toLowerCase()) {
    const values =
      input.type === 'range'
        ? `from ${input.min || 0} to ${input.max || 100}, in steps of ${input.step || 1}`
        : `such as "${VALUE_FORMS[input.type]}"`;
    return {
      outcome: 'unsuitable',
      detail: `is a ${input.type} field, and takes values ${values}`,
    };
  }
  input.focus({ preventScroll: true });
  input.value = text;
  announceChange(input);
  return { outcome: 'landed' };
}

/**
 * Why `field` cannot take text, if it cannot.
 * @param {Element} field
 * @param {Order} order
 * @returns {Aim | undefined}
 */
function refuseText(field, { kind, text }) {
  const isInput =
    field instanceof HTMLInputElement &&
    (TYPED_INPUTS.test(field.type) || ASSIGNED_INPUTS.test(field.type));
  if (field.matches('[readonly], [aria-readonly=true i]')) return { outcome: 'readonly' };
  if (
    !isInput &&
    !field.matches('textarea') &&
    !(field instanceof HTMLElement && field.isContentEditable)
  ) {
    const detail = `is not a text field${roleOf(field) === 'slider' ? ': use slide()' : ''}`;
    return kind === 'fill' ? { outcome: 'unsuitable', detail } : undefined;
  }
  if (kind === 'fill' && field.matches('[type=number i]') && Number.isNaN(Number(text))) {
    return { outcome: 'unsuitable', detail: 'takes only a number' };
  }
  return undefined;
}

/**
 * @param {Element} field
 * @param {boolean} all Whether to select all of its text, or to put the caret at the end.
 */
function placeCaret(field, all) {
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    field.select();
  } else if (field instanceof HTMLElement && field.isContentEditable) {
    getSelection()?.selectAllChildren(field);
  } else {
    return;
  }
  if (!all) getSelection()?.modify('move', 'forward', 'documentboundary');
}

/**
 * @param {Grounds} grounds
 * @param {Order} order
 * @returns {Aim}
 */
function aimKeys(grounds, order) {
  const control = controlOf(elementOf(grounds.witnesses[0].node));
  const field =
    (order.kind !== 'fill' &&
      closest(control, (outer) => isControl(outer) || outer.hasAttribute('tabindex'))) ||
    control;
  const refusal = order.kind === 'press' ? undefined : refuseText(field, order);
  if (refusal) return refusal;
  if (
    order.kind === 'fill' &&
    field instanceof HTMLInputElement &&
    ASSIGNED_INPUTS.test(field.type)
  ) {
    return assign(field, order.text);
  }
  const label = labelsOf(field).join();
  const focusable = /** @type {HTMLElement} */ (closest(field, isEditingHost) ?? field);
  // The body is the active element even of a frame that does not have the focus.
  const hadFocus = document.hasFocus() && holds(focusable, focusedElement());
  if (!document.hasFocus()) window.focus();
  if (!hadFocus) focusable.focus({ preventScroll: true });
  if (!field.isConnected) return { outcome: 'changed' };
  if (!holds(focusable, focusedElement()))
    return { outcome: 'unsuitable', detail: 'does not take the focus' };
  if (order.kind === 'fill' || !hadFocus) placeCaret(field, order.kind === 'fill');
  setGuard(keyGuard(grounds, field, label, order.kind === 'fill'));
  return { outcome: order.kind === 'type' && !order.keyCount ? 'landed' : 'armed' };
}

/**
 * @param {Element} element
 * @param {number[]} options
 * @returns {Aim}
 */
function choose(element, options) {
  const select = /** @type {HTMLSelectElement} */ (controlOf(element));
  if (options.length > 1 && !select.multiple)
    return { outcome: 'unsuitable', detail: 'takes only one option' };
  const chosen = options.map((index) => select.options[index]);
  select.focus({ preventScroll: true });
  if (!chosen.every((option) => select.contains(option)) || !select.isConnected)
    return { outcome: 'changed' };
  select.selectedIndex = chosen[0].index;
  for (const option of chosen) option.selected = true;
  announceChange(select);
  return { outcome: 'landed' };
}

/**
 * Brings the chosen element within reach in this frame, or says what is in the way.
 * @param {Grounds} grounds
 * @param {Order} order
 * @returns {Promise<{point: Point, outcome?: undefined} | Aim>}
 */
async function reach(grounds, { kind, atText, position }) {
  if (!grounds.hold()) return { outcome: 'changed' };
  const node = grounds.witnesses[0].node;
  if (isMoving(elementOf(node))) return { outcome: 'moving' };
  if (position) return reachPosition(grounds, position);
  const anyPart = /^(select|press|wheel|carry|reach)$/.test(kind);
  let point = reachablePoint(node, atText, anyPart);
  if (!point) {
    if (!scrollWithinReach(node, atText, anyPart))
      return { outcome: 'covered', detail: brief(coverOf(node, atText)) };
    await nextFrame(); // The page hears of the scrolling then, and may redraw.
    point = grounds.hold() ? reachablePoint(node, atText, anyPart) : undefined;
    if (!point) return { outcome: 'changed' };
  }
  return { point };
}

/**
 * @param {Order} order
 * @returns {Promise<Aim>}
 */
async function aim(order) {
  setGuard(null);
  const { kind, atText } = order;
  const grounds = groundsOf(order);
  const reached = await reach(grounds, order);
  if (reached.outcome) return reached;
  const node = grounds.witnesses[0].node;
  const point =
    order.way && !order.position ? justPast(reached.point, order.way, node) : reached.point;
  if (kind === 'select') return choose(elementOf(node), order.options);
  if (kind === 'reach') return { outcome: 'armed' };
  if (kind === 'fill' || kind === 'type' || kind === 'press') return aimKeys(grounds, order);
  lastTap = kind in POINTER_GUARDS ? null : new Tap(grounds, atText, kind === 'double_tap' ? 2 : 1);
  lastPosition = order.position;
  const decide = lastTap?.decide ?? POINTER_GUARDS[kind](grounds, point);
  setGuard(order.position ? pinned(decide, order, node, point) : decide);
  const isToggle = checkedState(elementOf(node)) !== undefined;
  return { outcome: 'armed', point, context: isToggle ? contextOf(node).context : [] };
}

/** Where the element is that slipped away under the last press, if it can still be reached. */
function aimAgain() {
  forget();
  if (!lastTap?.node.isConnected || !lastTap.grounds.anchorsHold()) return null;
  if (lastPosition) return reachablePosition(lastTap.node, lastPosition) ?? null;
  return reachablePoint(lastTap.node, lastTap.atText) ?? null;
}
