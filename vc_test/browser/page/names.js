// Accessible names and labels, after the W3C's "Accessible Name and Description Computation".

const NAMED_BY_CONTENT = new RegExp(
  '^(button|cell|checkbox|columnheader|gridcell|heading|link|menuitem\\w*|option|radio|row|' +
    'rowheader|switch|tab|term|tooltip|treeitem)$',
);

/** @typedef {{seen: Set<Element>, withHidden: boolean, inReference: boolean}} NameWalk */

/**
 * @param {Element} element
 * @param {string} pseudo
 */
function generatedText(element, pseudo) {
  const { content, display } = getComputedStyle(element, pseudo);
  if (!content.includes('"') || display === 'none') return '';
  // After a slash comes the text that stands for the content.
  /** @type {string[]} */
  const tokens = content.match(/url\("(?:[^"\\]|\\.)*"\)|"(?:[^"\\]|\\.)*"|\//g) ?? [];
  const strings = tokens.slice(tokens.lastIndexOf('/') + 1).filter((token) => token[0] === '"');
  const text = strings.map((string) =>
    string.slice(1, -1).replace(/\\a ?/g, ' ').replace(/\\(.)/g, '$1'),
  );
  return display === 'inline' ? text.join('') : ` ${text.join('')} `;
}

/**
 * An item of a tree or menu is not named after the items below it.
 * @param {Element} child
 * @param {NameWalk} walk
 */
function addsToName(child, walk) {
  if (child.matches('script, style, template')) return false;
  return walk.inReference || !child.matches('[role=group i], [role=menu i]');
}

/**
 * @param {Element} element
 * @param {NameWalk} walk
 */
function contentText(element, walk) {
  if (element instanceof HTMLInputElement) return ''; // What CSS draws in it is its face.
  let text = generatedText(element, '::before');
  for (const child of childrenOf(element)) {
    if (child instanceof Text) {
      text += walk.withHidden || styleOf(element).visibility === 'visible' ? child.data : '';
    } else if (!walk.seen.has(child) && addsToName(child, walk)) {
      const isHidden =
        styleOf(child).display === 'none' || child.getAttribute('aria-hidden') === 'true';
      const gap = styleOf(child).display === 'inline' && !child.matches('br, img, svg') ? '' : ' ';
      text += isHidden && !walk.withHidden ? '' : gap + partText(child, walk) + gap;
    }
  }
  return text + generatedText(element, '::after');
}

/**
 * What `element` adds to the name of something that holds it or refers to it.
 * @param {Element} element
 * @param {NameWalk} walk
 * @returns {string}
 */
function partText(element, walk) {
  walk.seen.add(element);
  if (element instanceof HTMLSelectElement) {
    return [...element.selectedOptions].map((option) => option.label).join(' ');
  }
  if (element.matches('input, textarea') && /box$|^slider|^spin/.test(roleOf(element))) {
    if (roleOf(element) !== 'checkbox')
      return element.matches('[type=password i]') ? '' : (fieldValue(element) ?? '');
  }
  return (
    givenName(element, walk) ||
    nonBlank(contentText(element, walk)) ||
    (element.getAttribute('title') ?? ' ')
  );
}

/** @param {string | null | undefined} text */
function nonBlank(text) {
  return text?.trim() ? text : '';
}

/**
 * @param {Element} element
 * @param {NameWalk} walk
 */
function referencedText(element, walk) {
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  const ids = walk.inReference ? [] : (element.getAttribute('aria-labelledby')?.split(/\s+/) ?? []);
  const texts = ids
    .flatMap((id) => root.getElementById(id) ?? [])
    .map((source) => {
      const withHidden = !source.checkVisibility({ visibilityProperty: true });
      return partText(source, { seen: new Set([element]), withHidden, inReference: true });
    });
  return nonBlank(texts.join(' '));
}

/** The labels of each control. An element's own `labels` searches the whole document each time. */
const labelsIn = memoized((/** @type {Document | ShadowRoot} */ root) => {
  /** @type {Map<Element, HTMLLabelElement[]>} */
  const labels = new Map();
  for (const label of root.querySelectorAll('label')) {
    const control = label.control;
    if (control) labels.set(control, [...(labels.get(control) ?? []), label]);
  }
  return labels;
});

/** @param {Element} element */
function labelElementsOf(element) {
  if (!('labels' in element)) return [];
  return labelsIn(/** @type {Document | ShadowRoot} */ (element.getRootNode())).get(element) ?? [];
}

/**
 * The name that markup gives an element, apart from its content.
 * @param {Element} element
 * @param {NameWalk} walk
 */
function givenName(element, walk) {
  const authored = referencedText(element, walk) || nonBlank(element.getAttribute('aria-label'));
  if (authored) return authored;
  const labels = labelElementsOf(element).filter((label) => !walk.seen.has(label));
  const labelled = nonBlank(labels.map((label) => partText(label, walk)).join(' '));
  if (labelled) return labelled;
  if (element instanceof HTMLInputElement && element.matches(BUTTON_INPUTS))
    return buttonText(element);
  if (element.matches('img, area, input[type=image i]'))
    return nonBlank(element.getAttribute('alt'));
  if (element.matches('option, optgroup')) return nonBlank(element.getAttribute('label'));
  const captionTag = { fieldset: 'legend', table: 'caption', figure: 'figcaption', svg: 'title' }[
    element.localName
  ];
  const caption = captionTag && element.querySelector(`:scope > ${captionTag}`);
  return caption ? nonBlank(contentText(caption, walk)) : '';
}

/**
 * @param {Element} element
 * @returns {NameWalk}
 */
function walkFrom(element) {
  return { seen: new Set([element]), withHidden: false, inReference: false };
}

/** @param {Element} element */
function placeholderOf(element) {
  return element.getAttribute('placeholder') ?? element.getAttribute('aria-placeholder') ?? '';
}

const nameOf = memoized((/** @type {Element} */ element) => {
  const walk = walkFrom(element);
  return (
    givenName(element, walk) ||
    (NAMED_BY_CONTENT.test(roleOf(element)) && nonBlank(contentText(element, walk))) ||
    nonBlank(element.getAttribute('title')) ||
    placeholderOf(element)
  );
});

/** All that a field is labelled with, apart from its placeholder. */
const labelsOf = memoized((/** @type {Element} */ element) => {
  const labels = [
    referencedText(element, walkFrom(element)),
    element.getAttribute('aria-label') ?? '',
  ];
  for (const label of labelElementsOf(element)) {
    const { written, shown } = wordsOf(label);
    labels.push(
      partText(label, walkFrom(element)),
      ...(label.contains(element) && hasText(element) ? [] : [written, shown]),
    );
  }
  if (!labels.some(nonBlank)) labels.push(element.getAttribute('title') ?? '');
  if (!labels.some(nonBlank) && CHECKABLE_ROLES.test(roleOf(element))) labels.push(nameOf(element));
  return [...new Set(labels.filter(nonBlank))];
});
