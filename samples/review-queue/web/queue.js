// Fills the page's <template> once for each record, and runs the queue.

const records = [
  {title: 'Data retention policy', owner: 'Jonas Weber', due: '2031-03-21', status: 'Rejected',
   needed: ['Legal', 'Security'], signed: ['Legal']},
  {title: 'Export permit', owner: 'Aiko Tanaka', due: '2031-03-28', status: 'In draft',
   needed: ['Legal', 'Security'], signed: []},
  {title: 'Fleet insurance', owner: 'Priya Nair', due: '2031-03-17', status: 'Pending review',
   needed: ['Finance', 'Security'], signed: []},
  {title: 'Office lease', owner: 'Mara Lindqvist', due: '2031-03-03', status: 'Approved',
   needed: ['Legal', 'Finance'], signed: ['Legal', 'Finance']},
  {title: 'Supplier audit', owner: 'Tomás Rocha', due: '2031-03-10', status: 'Pending review',
   needed: ['Legal', 'Finance', 'Security'], signed: []},
];

const decisions = {
  Approve: {status: 'Approved', signOffs: 1, glyph: 'M7 12.5l3.3 3.3L17 9'},
  Reject: {status: 'Rejected', signOffs: 0, glyph: 'M8.5 8.5l7 7m0-7l-7 7'},
};

const dates = new Intl.DateTimeFormat('en', {month: 'short', day: 'numeric', timeZone: 'UTC'});

// As a bundler's generated names do, these leave a selector nothing to hold on to.
function scrambleNames(root) {
  const randomName = () => 'x' + Math.random().toString(36).slice(2, 10);
  for (const element of [root, ...root.querySelectorAll('*')]) {
    element.id = randomName();
    element.setAttribute('class', randomName());
  }
}

function log(record, change) {
  const entry = document.createElement('li');
  entry.textContent = `${record.title}: ${change}`;
  scrambleNames(entry);
  document.querySelector('aside ol').append(entry);
}

function show(record, view) {
  const texts = {...record, due: dates.format(new Date(record.due))};
  for (const slot of view.querySelectorAll('[data-slot]')) {
    slot.textContent = texts[slot.dataset.slot];
  }
  view.querySelector('mark').dataset.status = record.status;

  const decided = Object.values(decisions).some(({status}) => status === record.status);
  for (const box of view.querySelectorAll('input')) {
    box.checked = record.signed.includes(box.value);
    box.disabled = decided || !record.needed.includes(box.value);
  }
  for (const button of view.querySelectorAll('button')) {
    button.disabled = decided || record.signed.length < decisions[button.value].signOffs;
  }
}

function connect(record, view) {
  view.addEventListener('change', ({target: box}) => {
    record.signed = [...view.querySelectorAll('input:checked')].map(({value}) => value);
    log(record, `${box.value} ${box.checked ? 'signed off' : 'withdrew'}`);
    show(record, view);
  });
  for (const button of view.querySelectorAll('button')) {
    const {status, glyph} = decisions[button.value];
    button.ariaLabel = button.value;
    button.innerHTML =
        `<svg viewBox="0 0 24 24"><circle cx="12" cy="12" r="12"/><path d="${glyph}"/></svg>`;
    button.addEventListener('click', () => {
      record.status = status;
      log(record, status.toLowerCase());
      show(record, view);
    });
  }
}

const template = document.querySelector('template');
const key = template.dataset.sort;
for (const record of records.sort((a, b) => a[key].localeCompare(b[key]))) {
  const view = template.content.firstElementChild.cloneNode(true);
  connect(record, view);
  show(record, view);
  template.before(view);
}
scrambleNames(document.body);
