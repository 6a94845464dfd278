// Files, the clipboard and printing.

/**
 * Tells C++ of something that is no verdict.
 * @param {string} kind
 * @param {string} [detail]
 */
function notify(kind, detail = '') {
  vcVerdict(`${kind}:${detail}`);
}

/** @param {Event} event The prelude's. */
function passOnNotice(event) {
  notify(event.type.slice('vc:'.length));
}

/** A download from a link is no navigation, so nothing else tells of it until it is answered. @param {any} event */
function onNavigate(event) {
  const LONGEST_ADDRESS = 300;
  if (event.downloadRequest === null) return;
  notify('download', event.destination.url.slice(0, LONGEST_ADDRESS));
  const stop = new AbortController();
  const withdraw = () => event.defaultPrevented && notify('no-download');
  event.signal.addEventListener('abort', withdraw, { signal: stop.signal });
  setTimeout(() => stop.abort());
}

/** Takes the next copy or paste, in place of the page. @type {((data: DataTransfer) => void) | null} */
let clipboardUse = null;

/** @param {Event} event */
function onClipboardEvent(event) {
  if (!event.isTrusted) return;
  if (clipboardUse) {
    event.stopImmediatePropagation();
    event.preventDefault();
    const data = /** @type {ClipboardEvent} */ (event).clipboardData;
    if (data) clipboardUse(data);
  } else if (event.type !== 'paste') {
    notify('copy');
  }
}

function listenForTransfers() {
  for (const type of ['copy', 'cut', 'paste']) addEventListener(type, onClipboardEvent, true);
  for (const type of ['vc:copy', 'vc:print']) addEventListener(type, passOnNotice);
  /** @type {any} */ (window).navigation?.addEventListener('navigate', onNavigate);
}

/** @type {string | null} */
let pasted = null;

/** Gets ready for a paste that the page must not see. Returns false if it would. */
function expectPaste() {
  setGuard((event) => (event.type === 'keydown' ? 'hide' : 'pass'));
  pasted = null;
  clipboardUse = (data) => (pasted = data.getData('text/plain'));
  return mayRunScripts || !document.hasFocus();
}

function takePasted() {
  setGuard(null);
  clipboardUse = null;
  return pasted;
}

/** Returns whether it could. @param {string} text */
function copy(text) {
  // The browser copies nothing while the caret is in a password.
  const focused = focusedElement();
  const password = focused instanceof HTMLInputElement && focused.type === 'password' && focused;
  const [start, end] = password ? [password.selectionStart, password.selectionEnd] : [0, 0];
  if (password) getSelection()?.removeAllRanges();
  let isDone = false;
  clipboardUse = (data) => {
    data.setData('text/plain', text);
    isDone = true;
  };
  document.execCommand('copy');
  clipboardUse = null;
  if (password) password.setSelectionRange(start, end);
  return isDone;
}

/** @type {{input: HTMLInputElement, grounds: Grounds} | null} */
let upload = null;

/** The file inputs that an element is, is the label of or holds. @param {Element} element */
function fileInputsOf(element) {
  const inputs = /** @type {HTMLInputElement[]} */ (selectAll('input[type=file i]'));
  const own = inputs.filter((input) => input === controlOf(element));
  if (own.length) return own;
  // One inside a part that is not shown, such as a closed dialog, is out of a person's reach.
  return inputs.filter((input) => holds(element, input) && parentOf(input)?.checkVisibility());
}

/**
 * How files get to an element, or why they cannot.
 * @param {Order} order
 * @param {number} count
 * @returns {{way: 'chooser' | 'shown' | 'hidden'} | Aim}
 */
function planUpload(order, count) {
  const grounds = new Grounds(order.chosen);
  if (!grounds.hold()) return { outcome: 'changed' };
  const element = elementOf(grounds.witnesses[0].node);
  const inputs = fileInputsOf(element);
  if (!inputs.length) return { way: 'chooser' };
  const input = inputs[0];
  if (inputs.length > 1)
    return { outcome: 'unsuitable', detail: `holds ${inputs.length} file inputs` };
  if (isDisabled(input)) return { outcome: 'disabled', detail: 'holds a disabled file input' };
  if (input.webkitdirectory) return { outcome: 'unsuitable', detail: 'takes only a folder' };
  if (count > 1 && !input.multiple) return { outcome: 'unsuitable', detail: 'takes only one file' };
  upload = { input, grounds };
  const face = faceOf(element);
  return { way: face === element || face instanceof HTMLLabelElement ? 'shown' : 'hidden' };
}

/** The input of the last plan, if that still holds. */
function takeFileInput() {
  return upload?.grounds.hold() && upload.input.isConnected ? upload.input : null;
}
