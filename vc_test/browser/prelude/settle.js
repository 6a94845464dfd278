// Tells C++ what is still going on.

const LONGEST_LOAD = 1000;

const parsing = begin({ kind: 'navigation', what: location.href });
const loading = begin({ kind: 'request', what: location.href });
listen(window, 'DOMContentLoaded', () => end(parsing));
// In the capturing phase, an image's load event does not come by the window.
listen(window, 'load', () => end(loading));

/** Whether something has happened that a loop of animation frames has not drawn yet. */
let owesFrame = false;
let drawnUpTo = 0;
let lastIdAtPress = 0;
let hasHadInput = false;

for (const type of ['pointerdown', 'pointermove', 'keydown', 'input', 'popstate']) {
  listen(window, type, () => {
    owesFrame = hasHadInput = true;
    if (type === 'pointerdown') lastIdAtPress = lastId;
  });
}

// A dialog's `close` event comes with the next frame.
listen(window, 'beforetoggle', (event) => {
  if (/** @type {ToggleEvent} */ (event).newState !== 'closed') return;
  const job = begin({ kind: 'script', what: 'an animation frame', site: {} });
  nativeRequestFrame(() => end(job));
});

// The guard asks whether a press has scheduled anything.
listen(window, 'vc:press', (event) => {
  if (lastId !== lastIdAtPress) event.preventDefault();
});

/** @returns {Promise<void>} */
function hop() {
  return new NativePromise((resolve) => {
    afterQueuedTasks(resolve);
  });
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
function progress(milliseconds) {
  return new NativePromise((resolve) => {
    const timer = nativeSetTimeout(resolve, milliseconds);
    onProgress = () => {
      onProgress = null;
      nativeClearTimeout(timer);
      resolve();
    };
  });
}

/** A page that draws in a loop schedules nothing for an act, and still shows it a frame later. */
function waitForLoopingFrame() {
  const STILL_LOOPING = 200;
  if ((owesFrame || drawnUpTo !== endedCount) && now() - lastIdleFrame < STILL_LOOPING) {
    const job = begin({ kind: 'script', what: 'an animation frame' });
    nativeRequestFrame(() => {
      end(job);
      drawnUpTo++;
    });
  }
  owesFrame = false;
  drawnUpTo = endedCount;
}

/**
 * Runs the queued tasks, and lists the open jobs. If no job has ended since the answer that gave
 * `endedBefore`, first waits up to `milliseconds` for one to.
 * @param {number} endedBefore
 * @param {number} milliseconds
 */
async function pending(endedBefore, milliseconds) {
  if (milliseconds > 0 && endedBefore === endedCount) await progress(milliseconds);
  // A job that ends in one of the queued tasks may have queued another.
  for (let round = 0, seen = -1; seen !== endedCount && round < 8; round++) {
    seen = endedCount;
    await hop();
  }
  const isLoaded = document.readyState === 'complete';
  if (isLoaded) end(parsing);
  // What still holds the load event up is a request of its own, which may be in the background.
  if (isLoaded || now() - loading.began > LONGEST_LOAD) end(loading);
  waitForLoopingFrame();
  const time = now();
  const jobs = [];
  for (const id in awaited) {
    const { kind, what, began, chainBegan } = awaited[id];
    jobs[jobs.length] = { kind, what, age: time - began, chainAge: time - chainBegan };
  }
  return { ended: endedCount, jobs };
}

defineProperty(window, '__vcPending', { value: pending });
