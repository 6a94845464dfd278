// The page does the timing, so that one clock and one definition serve both tools.

window.measure = {
  // Milliseconds. Their mean goes to the server when "Report" is clicked.
  samples: [],

  // Takes the time from each click inside `element` to the next one as a sample.
  timeClicksIn(element) {
    let last = null;
    element.addEventListener('click', () => {
      const now = performance.now();
      if (last !== null) {
        this.samples.push(now - last);
      }
      last = now;
    });
  },
};

document.querySelector('#report').addEventListener('click', async ({target}) => {
  const {samples} = window.measure;
  const mean = samples.reduce((sum, sample) => sum + sample) / samples.length;
  await fetch('/measurement', {method: 'PUT', body: String(mean)});
  target.replaceWith('Reported');
});
