// Tells C++ what is still going on.

const LONGEST_LOAD = 1000;

const mayRunScripts = !matchMedia('(scripting: none)').matches;
const isInner = window !== top;

// Another frame's message may set something going here.
listen(window, 'message', () => endedCount++);

/** @type {Job | undefined} */
let parsing;
/** @type {Job | undefined} */
let loading;
/** @type {Document | undefined} */
let watched;

/** A window may get a second document. A blank one that a script writes to need never end. */
function watchLoading() {
  const isNew = watched !== document;
  if (isNew || document.readyState === 'complete') {
    end(parsing);
    end(loading);
  }
  watched = document;
  if (!isNew || document.readyState === 'complete') return;
  const what = performance.getEntriesByType('navigation')[0]?.name ?? 'about:blank';
  if (what === 'about:blank') return;
  if (document.readyState === 'loading') parsing = begin({ kind: 'navigation', what });
  loading = begin({ kind: 'request', what });
}

watchLoading();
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
  if (!mayRunScripts) return null;
  if (milliseconds > 0 && endedBefore === endedCount) await progress(milliseconds);
  // A job that ends in one of the queued tasks may have queued another.
  for (let round = 0, seen = -1; seen !== endedCount && round < 8; round++) {
    seen = endedCount;
    await hop();
  }
  watchLoading();
  // What still holds the load event up is a request of its own, which may be in the background.
  if (loading && now() - loading.began > LONGEST_LOAD) end(loading);
  waitForLoopingFrame();
  const time = now();
  const jobs = [];
  for (const id in awaited) {
    const { kind, what, began, chainBegan } = awaited[id];
    // The browser gives no animation frames to a frame that is out of sight.
    if (isInner && what === 'an animation frame' && time - began > 250) continue;
    jobs[jobs.length] = { kind, what, age: time - began, chainAge: time - chainBegan };
  }
  return { ended: endedCount, jobs };
}

defineProperty(window, '__vcPending', { value: pending });
