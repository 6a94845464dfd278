// Stands between trusted input and the page. Layout can shift, and rows can be recycled, between
// aiming and dispatch; a gesture that would land elsewhere is swallowed before the page sees it.
//
// A verdict goes out through a binding, at once, because the gesture may end the document:
//   missed   the page saw nothing that matters, and the gesture can be tried again;
//   slipped  the press landed and moved the element, so the release is still owed to it;
//   landed   it is done, and must not be repeated;
//   halved   only the first click of a double click landed.

/** @typedef {(event: Event) => 'pass' | 'hide' | 'swallow'} Guard */

const GUARDED_EVENTS = [
  'pointerover',
  'pointermove',
  'pointerdown',
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
  'dblclick',
  'auxclick',
  'contextmenu',
  'wheel',
  'dragstart',
  'dragenter',
  'dragover',
  'drop',
  'keydown',
  'keypress',
  'keyup',
  'beforeinput',
];

/** @param {Event} event */
function isMove(event) {
  return event.type === 'pointerover' || event.type === 'pointermove';
}

/** Cancelling is how a page accepts a drop, so those events are only hidden. @param {Event} event */
function keepFromPage(event) {
  return event.type === 'dragenter' || event.type === 'dragover' ? 'hide' : 'swallow';
}

/** Input that reaches a document nobody has looked at was aimed at the one before. @type {Guard} */
const unvisited = (event) => (isMove(event) ? 'pass' : keepFromPage(event));

/** @type {Guard | null} */
let guard = unvisited;

/** @param {Event} event */
function intercept(event) {
  if (!guard || !event.isTrusted) return;
  forget();
  const decision = guard(event);
  if (decision !== 'pass') event.stopImmediatePropagation();
  if (decision === 'swallow') event.preventDefault();
}

/** @param {Guard | null} next */
function setGuard(next) {
  guard = next;
  // document.open() removes listeners; adding one twice does nothing.
  for (const type of GUARDED_EVENTS)
    addEventListener(type, intercept, { capture: true, passive: false });
  listenForTransfers();
}

/**
 * Reports that a gesture missed, and swallows the rest of it.
 * @param {string} verdict
 * @returns {'swallow'}
 */
function refuse(verdict) {
  vcVerdict(verdict);
  guard = unvisited;
  return 'swallow';
}

/** @param {Event} event */
function targetOf(event) {
  const target = event.composedPath().find((node) => node instanceof Element) ?? null;
  // The path of an event stops at a closed shadow root.
  if (!target || !closedRoots.has(target)) return target;
  const inner =
    event instanceof MouseEvent ? elementAt(event.clientX, event.clientY) : focusedElement();
  return holds(target, inner) ? inner : target;
}

/**
 * @param {Event} event
 * @param {Element | Text} node
 */
function landsOn(event, node) {
  if (!node.isConnected) return false;
  // An ancestor that has captured the pointer is the target, wherever the pointer is.
  const { clientX, clientY } = /** @type {MouseEvent} */ (event);
  const target = targetOf(event);
  if (reaches(target, node)) return true;
  return (
    target !== null && holds(target, elementOf(node)) && reaches(elementAt(clientX, clientY), node)
  );
}

/** One click, or a double click, on a node. */
class Tap {
  /**
   * @param {Grounds} grounds
   * @param {boolean} atText
   * @param {number} clicks
   */
  constructor(grounds, atText, clicks) {
    this.grounds = grounds;
    this.node = grounds.witnesses[0].node;
    this.atText = atText;
    this.clicksLeft = clicks;
    /** @type {'aimed' | 'pressed' | 'released' | 'slipped' | 'pressedAgain' | 'strayed'} */
    this.phase = 'aimed';
    this.isSecond = false;
    this.pressChangedPage = false;
    this.pageChanged = false;
    /** @type {{box: Box | null, tag: string, text: string | null} | null} */
    this.look = null;
    /** @type {Event | null} */
    this.press = null;
    this.changes = new MutationObserver(() => {
      this.pageChanged = true;
      // An observer is called between an event's listeners, while it is still being dispatched.
      if (this.press?.eventPhase) this.pressChangedPage = true;
    });
  }

  /** @type {Guard} */
  decide = (event) => {
    switch (event.type) {
      case 'pointerdown':
        return this.onPress(event);
      case 'mousedown':
        this.press = event;
        return this.phase === 'pressedAgain' ? 'hide' : 'pass';
      case 'pointerup':
        return this.onRelease(event);
      case 'mouseup':
        return this.phase === 'slipped' ? 'hide' : 'pass';
      case 'click':
      case 'dblclick':
        return this.onClick(event);
      case 'contextmenu':
        return this.onMenu(event);
      default:
        return 'pass';
    }
  };

  /**
   * @param {Event} event
   * @returns {ReturnType<Guard>}
   */
  onPress(event) {
    if (this.phase === 'slipped') {
      // The page has had its press. This one only lets the browser make a click of the release.
      if (!landsOn(event, this.node)) return 'swallow';
      this.phase = 'pressedAgain';
      return 'hide';
    }
    if (this.phase !== 'aimed') {
      this.isSecond = true;
      if (--this.clicksLeft < 1 || !(landsOn(event, this.node) || this.followTwin(event)))
        return refuse('halved');
    } else if (!landsOn(event, this.node) || !this.grounds.hold()) {
      return refuse('missed');
    }
    const element = elementOf(this.node);
    this.look = { box: boxOf(element), tag: element.localName, text: element.textContent };
    this.phase = 'pressed';
    this.press = event;
    if (!this.isSecond) observeEverything(this.changes);
    vcVerdict('pressed');
    return 'pass';
  }

  /**
   * The first click of two often redraws the element: the same thing in the same place will do.
   * @param {Event} event
   */
  followTwin(event) {
    const look = this.look;
    if (this.node.isConnected || !look) return false;
    const twin = closest(
      targetOf(event),
      (element) => element.localName === look.tag && element.textContent === look.text,
    );
    if (twin) this.node = twin;
    return twin !== null;
  }

  /**
   * @param {Event} event
   * @returns {ReturnType<Guard>}
   */
  onRelease(event) {
    if (this.phase === 'slipped') return 'hide';
    this.changes.disconnect();
    const isOn = landsOn(event, this.node);
    if (this.phase === 'pressed' && !this.isSecond && (!isOn || this.pageChanged)) {
      // The prelude cancels this event if the press has scheduled anything.
      const pressDidNothing =
        !this.pressChangedPage && dispatchEvent(new Event('vc:press', { cancelable: true }));
      if (pressDidNothing && !this.grounds.hold()) return refuse('missed');
    }
    if (!isOn && this.clicksLeft === 1 && this.hasMoved()) {
      this.phase = 'slipped';
      vcVerdict('slipped');
      return 'hide';
    }
    // What the press opened or removed gets the release, as it would from a person, but no click.
    this.phase = isOn ? 'released' : 'strayed';
    if (this.clicksLeft === 1) vcVerdict('landed');
    return 'pass';
  }

  /**
   * A right click has landed with this event, which follows the press.
   * @param {Event} event
   * @returns {ReturnType<Guard>}
   */
  onMenu(event) {
    if (this.phase !== 'pressed' && this.phase !== 'pressedAgain') return 'swallow';
    this.changes.disconnect();
    const isOn = landsOn(event, this.node) || this.followTwin(event);
    if (!isOn && this.hasMoved()) {
      this.phase = 'slipped';
      vcVerdict('slipped');
      return 'swallow';
    }
    guard = null;
    vcVerdict('landed');
    // In a window, the browser's own menu would take all further input.
    if (isOn) addEventListener('contextmenu', (last) => last.preventDefault(), { once: true });
    return isOn ? 'pass' : 'swallow';
  }

  hasMoved() {
    const now = this.node.isConnected ? boxOf(elementOf(this.node)) : null;
    const then = this.look?.box;
    return Boolean(now && then && (now.left !== then.left || now.top !== then.top));
  }

  /**
   * @param {Event} event
   * @returns {ReturnType<Guard>}
   */
  onClick(event) {
    if (this.phase !== 'released') return 'swallow';
    const isOn = landsOn(event, this.node);
    // What follows is the page's own doing, such as a label's click on its control.
    if (isOn && this.clicksLeft === 1) guard = null;
    return isOn || this.clicksLeft > 1 ? 'pass' : 'swallow';
  }
}

/**
 * @param {Grounds} grounds
 * @param {Point} point
 * @returns {Guard}
 */
function hoverGuard(grounds, point) {
  return (event) => {
    const { clientX, clientY } = /** @type {MouseEvent} */ (event);
    // After a layout, the browser reports the pointer again where it last was.
    if (!isMove(event) || Math.hypot(clientX - point.x, clientY - point.y) > 2) return 'pass';
    if (!landsOn(event, grounds.witnesses[0].node) || !grounds.hold()) return refuse('missed');
    guard = null;
    vcVerdict('landed');
    return 'pass';
  };
}

/**
 * Lets the first key through only if it goes to `field`. Later keys follow the focus.
 * @param {Grounds} grounds
 * @param {Element} field
 * @param {string} label What the field was labelled with before it had the focus.
 * @param {boolean} replaces Whether the input is to replace all of the field's text.
 * @returns {Guard}
 */
function keyGuard(grounds, field, label, replaces) {
  return (event) => {
    if (event.type !== 'keydown' && event.type !== 'beforeinput') return 'pass';
    const target = targetOf(event);
    const isOn =
      holds(field, target) || (target !== null && isEditingHost(target) && holds(target, field));
    if (!isOn || !grounds.anchorsHold() || labelsOf(field).join() !== label)
      return refuse('missed');
    // A field that rewrites its value when it gets the focus has lost the selection.
    if (replaces && field.matches('input, textarea')) placeCaret(field, true);
    guard = null;
    vcVerdict('landed');
    return 'pass';
  };
}
