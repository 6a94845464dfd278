// Waits for what a page reads from files and the clipboard, and stands in for the print dialog.

const NativeEvent = Event;

/**
 * @param {string} what
 * @returns {Hook}
 */
const followAs = (what) => (call, args) =>
  follow(call(args), begin({ kind: 'script', what, site: {} }));

for (const name of ['arrayBuffer', 'bytes', 'text']) {
  wrap(Blob.prototype, name, followAs('a read of a file'));
}

for (const name of ['read', 'readText']) {
  wrap(window.Clipboard?.prototype, name, followAs('a read of the clipboard'));
}

for (const name of ['write', 'writeText']) {
  wrap(window.Clipboard?.prototype, name, (call, args, self) => {
    announce(new NativeEvent('vc:copy'));
    return followAs('a write to the clipboard')(call, args, self);
  });
}

// The real dialog would stop the page until a person closed it.
wrap(window, 'print', () => {
  for (const type of ['vc:print', 'beforeprint', 'afterprint']) announce(new NativeEvent(type));
});
