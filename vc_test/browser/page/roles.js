// ARIA roles, and the states of controls.

/** The elements that have, or may have, each role without a `role` attribute. */
const IMPLICIT_ROLES = new Map(
  Object.entries({
    article: 'article',
    banner: 'header',
    blockquote: 'blockquote',
    button: `button, summary, ${BUTTON_INPUTS}, input:is([type=image i], [type=file i])`,
    caption: 'caption',
    checkbox: 'input[type=checkbox i]',
    code: 'code',
    columnheader: 'th',
    rowheader: 'th',
    gridcell: 'td',
    cell: 'td',
    listbox: 'select',
    combobox: 'select, input[list]',
    complementary: 'aside',
    contentinfo: 'footer',
    definition: 'dd',
    deletion: 'del, s',
    dialog: 'dialog',
    emphasis: 'em',
    figure: 'figure',
    form: 'form',
    group: 'fieldset, details, optgroup, address, hgroup',
    heading: 'h1, h2, h3, h4, h5, h6',
    img: 'img, svg',
    insertion: 'ins',
    link: 'a, area[href]',
    list: 'ul, ol, menu',
    listitem: 'li',
    main: 'main',
    mark: 'mark',
    math: 'math',
    meter: 'meter',
    navigation: 'nav',
    option: 'option',
    paragraph: 'p',
    progressbar: 'progress',
    radio: 'input[type=radio i]',
    region: 'section',
    row: 'tr',
    rowgroup: 'thead, tbody, tfoot',
    search: 'search',
    searchbox: 'input[type=search i]',
    separator: 'hr',
    slider: 'input[type=range i]',
    spinbutton: 'input[type=number i]',
    status: 'output',
    strong: 'strong',
    subscript: 'sub',
    superscript: 'sup',
    table: 'table',
    term: 'dt, dfn',
    time: 'time',
    textbox: 'input:not([type=hidden i]), textarea, [contenteditable]',
    generic: 'div, span',
  }),
);

const FIELD_ROLES =
  /^(checkbox|combobox|listbox|radio|searchbox|slider|spinbutton|switch|textbox)$/;
const COMMAND_ROLES = /^(button|link|menuitem(checkbox|radio)?|option|tab|treeitem)$/;
const CHECKABLE_ROLES = /^(checkbox|radio|switch|menuitemcheckbox|menuitemradio)$/;
const SECTIONING = 'article, aside, main, nav, section';

/** @param {Element} element */
function isNamedByAuthor(element) {
  return ['aria-label', 'aria-labelledby', 'title'].some((name) => element.getAttribute(name));
}

/** @param {Element} header */
function headsColumn(header) {
  const scope = header.getAttribute('scope');
  if (scope) return scope.toLowerCase().startsWith('col');
  return (
    header.closest('thead') !== null ||
    !header.parentElement?.querySelector(':scope > td:not(:empty)')
  );
}

/** @param {Element} element */
function isEditingHost(element) {
  const isEditable = (/** @type {Element | null} */ node) =>
    node instanceof HTMLElement && node.isContentEditable;
  return isEditable(element) && !isEditable(element.parentElement);
}

/**
 * What else must be so for an element to have the role.
 * @type {Record<string, (element: Element) => unknown>}
 */
const ROLE_CONDITIONS = {
  banner: (element) => !element.closest(SECTIONING),
  contentinfo: (element) => !element.closest(SECTIONING),
  columnheader: headsColumn,
  gridcell: (element) => /grid/.test(element.closest('table')?.getAttribute('role') ?? ''),
  // Chromium takes an <a> with a click listener for a link. Listeners cannot be seen from here, so
  // the hand cursor stands for one.
  link: (element) => element.matches('[href], [onclick]') || styleOf(element).cursor === 'pointer',
  listbox: (element) =>
    element instanceof HTMLSelectElement && (element.multiple || element.size > 1),
  combobox: (element) => !element.matches('input:is([type=range i], [type=color i])'),
  img: (element) => element.getAttribute('alt') !== '' || isNamedByAuthor(element),
  region: isNamedByAuthor,
  textbox: (element) => element.matches('input, textarea') || isEditingHost(element),
};

/**
 * The entries of IMPLICIT_ROLES that could apply, by tag.
 * @type {Map<string, [string, string][]>}
 */
const rolesByTag = new Map();

/** @param {Element} element */
function implicitRoleOf(element) {
  const tag = element.localName;
  let entries = rolesByTag.get(tag);
  if (!entries) {
    const mayApply = (/** @type {string} */ selector) =>
      selector.split(/[ ,:[]/).includes(tag) || selector.includes(', [');
    rolesByTag.set(
      tag,
      (entries = [...IMPLICIT_ROLES].filter(([, selector]) => mayApply(selector))),
    );
  }
  const fitting = entries.find(
    ([role, selector]) => element.matches(selector) && (ROLE_CONDITIONS[role]?.(element) ?? true),
  );
  return fitting?.[0] ?? '';
}

const roleOf = memoized((/** @type {Element} */ element) => {
  const role = element.getAttribute('role')?.trim().toLowerCase().split(/\s+/)[0];
  if (role === 'presentation' || role === 'none') {
    return element.matches('a[href], button, input, select, textarea')
      ? implicitRoleOf(element)
      : '';
  }
  return role === 'image' ? 'img' : role || implicitRoleOf(element);
});

/**
 * The elements of a role. Search and number boxes are text boxes too, and a grid's cells are cells.
 * @param {string} role
 * @param {Element[] | null} pool
 */
function withRole(role, pool) {
  const roles = [
    role,
    ...({ textbox: ['searchbox', 'spinbutton'], cell: ['gridcell'], img: ['image'] }[role] ?? []),
  ];
  const selectors = roles.flatMap((name) =>
    [`[role~=${name} i]`, IMPLICIT_ROLES.get(name) ?? []].flat(),
  );
  return selectAll(selectors.join(), pool).filter((element) => roles.includes(roleOf(element)));
}

/** @param {Element} element */
function isField(element) {
  return element.matches('input, select, textarea') || FIELD_ROLES.test(roleOf(element));
}

/** Whether markup says that a person can operate it. @param {Element} element */
function isControl(element) {
  return isField(element) || COMMAND_ROLES.test(roleOf(element));
}

/**
 * The control that operating `element` operates: its label's, if it is in a label.
 * @param {Element} element
 */
function controlOf(element) {
  const owner = closest(element, (node) => node instanceof HTMLLabelElement || isControl(node));
  return (owner instanceof HTMLLabelElement && owner.control) || element;
}

/** @type {(element: Element | null) => boolean} */
const isUnderDisabled = memoized((element) => {
  if (!element) return false;
  // A disabled fieldset disables its form controls, which :disabled matches, and nothing else.
  const selector = ':disabled:not(fieldset), [aria-disabled=true i]';
  return element.matches(selector) || isUnderDisabled(parentOf(element));
});

/** @param {Element} element */
function isDisabled(element) {
  return (
    element.matches(':disabled') || isUnderDisabled(element) || isUnderDisabled(controlOf(element))
  );
}

/**
 * @param {Element} element
 * @returns {boolean | 'mixed' | undefined} Undefined if it cannot be checked.
 */
function checkedState(element) {
  const control = controlOf(element);
  if (control instanceof HTMLInputElement && /^(checkbox|radio)$/.test(control.type)) {
    return control.type === 'checkbox' && control.indeterminate ? 'mixed' : control.checked;
  }
  const state = control.getAttribute('aria-checked') ?? control.getAttribute('aria-pressed');
  if (state === null && !CHECKABLE_ROLES.test(roleOf(control))) return undefined;
  return state === 'mixed' ? state : state === 'true';
}

/** The modal dialog on top, if one is open. */
const topModal = memoized((/** @type {Document} */ page) => {
  const modals = selectAll('dialog:modal');
  if (modals.length < 2) return modals[0] ?? null;
  // Only the one on top can be hit: its backdrop covers the viewport.
  const hit = page.defaultView && elementAt(0, 0);
  return closest(hit, (element) => modals.includes(element)) ?? modals[modals.length - 1];
});

/** @type {(element: Element | null) => boolean} */
const isInert = memoized((element) => {
  if (!element) return topModal(document) !== null;
  if (element.hasAttribute('inert')) return true;
  return element !== topModal(document) && isInert(parentOf(element));
});

/** @param {Element} element */
function fieldValue(element) {
  const control = controlOf(element);
  if (control.matches('input, textarea, select, output, progress, meter, option')) {
    return String(/** @type {HTMLInputElement} */ (control).value);
  }
  if (control instanceof HTMLElement && control.isContentEditable) {
    return control.innerText.replace(/\n$/, ''); // An empty last line holds a <br>.
  }
  return (
    control.getAttribute('aria-valuetext') ?? control.getAttribute('aria-valuenow') ?? undefined
  );
}
