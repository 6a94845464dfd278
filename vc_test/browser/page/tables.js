// Rows, cells and columns: of tables, of their ARIA likenesses, and of lists.

/** @param {Element} element */
function isTableRow(element) {
  return element.localName === 'tr' || roleOf(element) === 'row';
}

/** @param {Element} element */
function isCell(element) {
  return (
    /^t[dh]$/.test(element.localName) || /^(grid)?cell$|^(column|row)header$/.test(roleOf(element))
  );
}

/** @param {Element} element */
function isListItem(element) {
  return element.localName === 'li' || roleOf(element) === 'listitem';
}

const runsDownwards = memoized((/** @type {Element} */ list) => {
  /** @type {Box[]} */
  const boxes = [];
  for (const child of childrenOf(list)) {
    const box = child instanceof Element && isListItem(child) && boxOf(child);
    if (box && boxes.push(box) === 2) return !onOneLine(boxes[0], boxes[1]);
  }
  const style = styleOf(list);
  if (style.display.endsWith('flex')) return style.flexDirection.startsWith('column');
  const item = childrenOf(list).find((child) => child instanceof Element && isListItem(child));
  return !(item instanceof Element) || (breaksLine(item) && styleOf(item).float === 'none');
});

/** @param {Element} element */
function isRow(element) {
  const list = isListItem(element) && parentOf(element);
  return list ? runsDownwards(list) : isTableRow(element);
}

/** @param {Element} row */
function tableOf(row) {
  const isTable = (/** @type {Element} */ element) =>
    element.localName === 'table' || /^(table|(tree)?grid)$/.test(roleOf(element));
  return closest(parentOf(row), isTable) ?? parentOf(row) ?? row;
}

/**
 * The outermost elements inside `element` that pass `test`.
 * @param {Element} element
 * @param {(element: Element) => boolean} test
 * @returns {Element[]}
 */
function outermost(element, test) {
  return childrenOf(element).flatMap((child) => {
    if (child instanceof Text) return [];
    return test(child) ? child : outermost(child, test);
  });
}

/**
 * The rows that a cell is in, from its own downwards.
 * @param {Element} cell
 */
function rowsOf(cell) {
  const own = closest(parentOf(cell), isTableRow);
  const span =
    cell instanceof HTMLTableCellElement
      ? cell.rowSpan || Infinity
      : Number(cell.getAttribute('aria-rowspan')) || 1;
  /** @type {Element[]} */
  const rows = [];
  for (let row = own; row && rows.length < span; row = row.nextElementSibling) {
    if (isTableRow(row) && (row === own || styleOf(row).display !== 'none')) rows.push(row);
  }
  return rows;
}

/** The first and last column of each cell of a table. */
const columnsOf = memoized((/** @type {Element} */ table) => {
  /** @type {Map<Element, [number, number]>} */
  const columns = new Map();
  /** Which columns of a row are taken by cells from above. @type {Map<Element, Set<number>>} */
  const taken = new Map();
  for (const row of outermost(table, isTableRow)) {
    let column = 0;
    for (const cell of outermost(row, isCell)) {
      if (styleOf(cell).display === 'none') continue;
      while (taken.get(row)?.has(column)) column++;
      column = Number(cell.getAttribute('aria-colindex') ?? column + 1) - 1 || 0;
      const span =
        cell instanceof HTMLTableCellElement
          ? cell.colSpan
          : Number(cell.getAttribute('aria-colspan')) || 1;
      columns.set(cell, [column, column + span - 1]);
      for (const below of rowsOf(cell).slice(1)) {
        const used = taken.get(below) ?? new Set();
        for (let i = 0; i < Math.min(span, 1000); i++) used.add(column + i);
        taken.set(below, used);
      }
      column += span;
    }
  }
  return columns;
});

/** The cells that head a table's columns; its first row, if it marks none. */
const headersOf = memoized((/** @type {Element} */ table) => {
  const cells = [...columnsOf(table).keys()];
  const headers = cells.filter(
    (cell) => roleOf(cell) === 'columnheader' || cell.matches('thead > tr > *'),
  );
  const firstRow = cells.length ? rowsOf(cells[0])[0] : null;
  return new Set(headers.length ? headers : cells.filter((cell) => rowsOf(cell)[0] === firstRow));
});
