// Begins every page of these tests. It tells the test's server what was operated, and gives pages a
// few short words. Reports are synchronous, so that they keep their order and leave vc nothing to
// wait for.
(() => {
  const { apply } = Reflect;
  const Request = XMLHttpRequest;
  const { open, send } = Request.prototype;
  const address = `/${location.pathname.split('/')[1]}/report`;

  function note(text) {
    const request = new Request();
    apply(open, request, ['POST', address, false]);
    apply(send, request, [text]);
  }

  function nameOf(event) {
    const path = event.composedPath();
    for (let i = 0; i < path.length; i++) if (path[i].id) return path[i].id;
    return `<${path[0].localName}>`;
  }

  function onClick(event) {
    // A label passes its click on to its control.
    const target = event.composedPath()[0];
    const control = target.closest('label, a, input')?.control;
    if (event.isTrusted && !control) note(nameOf(event));
  }

  function onInput(event) {
    const field = event.composedPath()[0];
    if (field.type === 'checkbox' || field.type === 'radio') return;
    note(`${nameOf(event)}=${field.type === 'password' ? '…' : (field.value ?? field.textContent)}`);
  }

  addEventListener('click', onClick, true);
  addEventListener('input', onInput, true);
  addEventListener('load', () => (document.title ||= 'loaded'));

  Object.assign(window, {
    note,
    $: (id) => document.getElementById(id),
    sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
    show(text) {
      const line = document.body.appendChild(document.createElement('p'));
      line.textContent = text;
      return line;
    },
  });
})();
