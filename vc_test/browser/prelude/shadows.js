// Hands each closed shadow root to the isolated world. Only nodes pass between worlds, and an event
// does not show what is inside a closed root; so the other side is given a marker, and looks up from
// it while it lies in the root.

const makeElement = document.createElement.bind(document);
const announce = dispatchEvent.bind(window);
const NativeFocusEvent = FocusEvent;
const { appendChild, removeChild } = Node.prototype;

wrap(Element.prototype, 'attachShadow', (call, args) => {
  const root = call(args);
  if (root.mode === 'closed') {
    const marker = makeElement('template');
    announce(new NativeFocusEvent('vc:marker', { relatedTarget: marker }));
    apply(appendChild, root, [marker]);
    announce(new NativeFocusEvent('vc:shadow'));
    apply(removeChild, root, [marker]);
  }
  return root;
});
