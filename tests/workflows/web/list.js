// ?count=N records, called P1 to PN, or ?names=a,b,c; ?size=N of them a page.
// ?after= lists what pressing a record's "Do" button brings about, from EFFECTS.
// ?next= is how the pager ends or works: disabled, absent, dead, wraps or more.
const options = new URLSearchParams(location.search);
const numbered = (_, i) => `P${i + 1}`;
const names =
  options.get('names')?.split(',') ??
  Array.from({ length: Number(options.get('count')) }, numbered);
const size = Number(options.get('size') ?? Infinity);
const pager = options.get('next') ?? 'disabled';
const element = (selector) => document.querySelector(selector);

let records = names.map((name, i) => ({ name, id: i + 1, state: 'Pending' }));
let page = 0;
const done = [];

const drop = (record) => {
  records = records.filter((other) => other !== record);
};

const EFFECTS = {
  remove: drop,
  approve: (record) => Object.assign(record, { state: 'Approved' }),
  reverse: () => records.reverse(),
  toEnd: (record) => records.push(...records.splice(records.indexOf(record), 1)),
  toFront: (record) => records.unshift(...records.splice(records.indexOf(record), 1)),
  removeP2: () => drop(records.find((record) => record.name === 'P2')),
  moveP5ToFront(record) {
    if (record.name === 'P4') EFFECTS.toFront(records.find((other) => other.name === 'P5'));
  },
  rename: (record) => Object.assign(record, { name: `${record.name}x` }),
  firstPage() {
    page = 0;
  },
};

// Rows are recycled: each keeps its nodes, and shows whichever record is at its position.
function fill(row, record) {
  if (!row.cells.length) {
    row.innerHTML = '<td><a href="#open"></a><td><td><button>Do</button> <input size=4>';
  }
  row.record = record;
  row.dataset.id = record.id;
  row.querySelector('a').textContent = record.name;
  row.querySelector('input').value = `v${record.id}`;
  row.cells[1].textContent = record.state;
}

const lastPage = () => Math.max(Math.ceil(records.length / size) - 1, 0);

function draw() {
  const body = element('tbody');
  const start = pager === 'more' || page === 0 ? 0 : page * size;
  const shown = records.slice(start, (page + 1) * size);
  if (options.has('redraw')) body.replaceChildren();
  while (body.rows.length > shown.length) body.deleteRow(-1);
  const rows = [...body.rows];
  shown.forEach((record, i) => fill(rows[i] ?? body.insertRow(), record));
  const isLast = page >= lastPage();
  element('#page').textContent = `Page ${page + 1}`;
  element('#previous').disabled = page === 0;
  element('#next').disabled = isLast && pager === 'disabled';
  element('#next').hidden = isLast && (pager === 'absent' || pager === 'more');
}

function show(record) {
  // ?beside: the list stays as it is laid out.
  element('#list').hidden = Boolean(record) && !options.has('beside');
  element('#detail').hidden = !record;
  element('h1').textContent = record?.name ?? '';
  element('#detail input').value = record ? 1900 + record.id : '';
}

function process(row) {
  done.push(row.record.id);
  element('[data-vc=done]').textContent = done.join(' ');
  for (const effect of options.get('after')?.split(',') ?? []) EFFECTS[effect](row.record);
  if (options.get('stale') === 'hide') row.remove();
  if (!options.has('stale')) draw();
}

element('tbody').addEventListener('click', (event) => {
  event.preventDefault();
  if (event.target.matches('a')) show(event.target.closest('tr').record);
  if (event.target.matches('button')) process(event.target.closest('tr'));
});

// ?swap: the rows are given to other records between aiming at one and pressing it.
let swaps = options.has('swap') ? 2 : 0;
element('tbody').addEventListener('pointerover', () => {
  if (swaps-- <= 0) return;
  records.push(records.shift());
  draw();
});

function turn(to) {
  page = to;
  setTimeout(draw, Number(options.get('delay')));
}

element('#close').addEventListener('click', () => show(null));
element('#previous').addEventListener('click', () => turn(page - 1));
element('#next').addEventListener('click', () => {
  turn(pager === 'wraps' && page === lastPage() ? 0 : Math.min(page + 1, lastPage()));
});
draw();
