// Keeps count of what a page has scheduled, and of what caused it.
//
// The files of this folder share one function scope in the page's own world, and run before the
// page does. The page may replace any built-in later, so they use only what is saved here.

const { apply, defineProperty, get, getOwnPropertyDescriptor, set } = Reflect;
const nativeSetTimeout = setTimeout;
const nativeClearTimeout = clearTimeout;
const nativeRequestFrame = requestAnimationFrame;
const nativeListen = EventTarget.prototype.addEventListener;
const nativePost = MessagePort.prototype.postMessage;
const nativeThen = Promise.prototype.then;
const NativePromise = Promise;
const NativeError = Error;
const now = performance.now.bind(performance);
const readCurrentEvent = getOwnPropertyDescriptor(window, 'event')?.get;

/**
 * Something scheduled: a timer, a frame, a message, a request.
 * @typedef {object} Job
 * @property {number} id
 * @property {'navigation' | 'script' | 'request'} kind
 * @property {string} what
 * @property {unknown} site What scheduled it; a loop comes by the same site again.
 * @property {unknown} callback
 * @property {number} delay
 * @property {Job | null} cause
 * @property {number} began
 * @property {number} chainBegan
 * @property {number} loopBegan
 * @property {number} repeats How often its site has come before in its chain.
 * @property {boolean} idle Whether it goes on by itself, so that nobody waits for it.
 */

/** @typedef {Pick<Job, 'kind' | 'what'> & Partial<Job>} Plan */

/** The cause of all that goes on by itself. */
const IDLE = /** @type {Job} */ ({ idle: true });

/** The jobs that are waited for, by id. @type {Record<number, Job>} */
const awaited = Object.create(null);
let lastId = 0;
let endedCount = 0;

/** The job whose callback, or a promise continuation of it, is running. @type {Job | null} */
let running = null;
let entries = 0;

/** @type {(() => void) | null} */
let onProgress = null;

/**
 * @param {EventTarget} target
 * @param {string} type
 * @param {(event: Event) => void} listener
 */
function listen(target, type, listener) {
  apply(nativeListen, target, [type, listener, true]);
}

const hops = new MessageChannel();
/** @type {Record<number, () => void>} */
const afterHop = Object.create(null);
let lastHop = 0;
hops.port1.onmessage = (/** @type {MessageEvent<number>} */ { data }) => {
  const callback = afterHop[data];
  delete afterHop[data];
  callback();
};

/** Calls back once the tasks that are queued now have run. @param {() => void} callback */
function afterQueuedTasks(callback) {
  afterHop[++lastHop] = callback;
  apply(nativePost, hops.port2, [lastHop]);
}

/**
 * Makes `job` the cause of what is scheduled next. No event marks the end of a task's promise
 * continuations, so this lasts for a good many; a later one counts as caused by the last act.
 * @param {Job} job
 */
async function enter(job) {
  const CONTINUATIONS = 40;
  const entry = ++entries;
  running = job;
  for (let i = 0; i < CONTINUATIONS && entry === entries; i++) await null;
  if (entry === entries) running = null;
}

/** The stack, deep enough to tell apart the callers of one helper, such as a sleep(). */
function callSite() {
  const limit = get(NativeError, 'stackTraceLimit');
  const formatter = get(NativeError, 'prepareStackTrace');
  set(NativeError, 'stackTraceLimit', 16);
  if (formatter) set(NativeError, 'prepareStackTrace', undefined);
  const { stack } = new NativeError();
  set(NativeError, 'stackTraceLimit', limit);
  if (formatter) set(NativeError, 'prepareStackTrace', formatter);
  return stack;
}

/** @returns {Event | undefined} */
function currentEvent() {
  return readCurrentEvent && apply(readCurrentEvent, window, []);
}

/**
 * Whether a job is a later round of a loop. A few quick rounds are no loop yet: a framework flushes
 * its queue so. A debounce re-arms itself too, but with another delay.
 * @param {Job} job
 * @param {Job} earlier The round before.
 */
function isLooping(job, earlier) {
  const QUICK = 50;
  if (job.kind === 'request') return job.repeats >= 2;
  if (job.delay > QUICK) return job.delay === earlier.delay || job.repeats >= 3;
  return job.repeats >= 3 && job.began - job.loopBegan > (job.what === 'a message' ? 500 : 60);
}

/** @param {Job} job */
function findLoop(job) {
  const LONGEST_CHAIN = 64;
  let earlier = job.cause;
  for (let i = 0; earlier && i < LONGEST_CHAIN; i++, earlier = earlier.cause) {
    if (
      earlier.site === job.site ||
      (job.callback !== undefined && earlier.callback === job.callback)
    ) {
      job.repeats = earlier.repeats + 1;
      job.loopBegan = earlier.loopBegan;
      job.idle = isLooping(job, earlier);
      return;
    }
  }
}

/**
 * @param {Plan} plan
 * @returns {Job}
 */
function begin(plan) {
  const cause = running ?? causeOfEvent(currentEvent());
  if (cause?.idle || plan.idle) return IDLE;
  const began = now();
  const chainBegan = cause?.chainBegan ?? began;
  const defaults = { site: plan.what, callback: undefined, delay: 0, repeats: 0, idle: false };
  const job = { ...defaults, ...plan, id: ++lastId, cause, began, chainBegan, loopBegan: began };
  findLoop(job);
  return job.idle ? IDLE : (awaited[job.id] = job);
}

/** @param {Job | undefined} job */
function end(job) {
  if (!job || !awaited[job.id]) return;
  delete awaited[job.id];
  endedCount++;
  onProgress?.();
}

/**
 * Bounds the wait for a job that may never report its end.
 * @param {Job} job
 * @param {number} milliseconds
 */
function endLater(job, milliseconds) {
  if (!job.idle) nativeSetTimeout(() => end(job), milliseconds);
}

/** Ends a job, and makes it the cause of what follows. @param {Job} job */
function complete(job) {
  end(job);
  enter(job);
}

/** Stops waiting for what `job` has caused: it turns out to go on by itself. @param {Job} job */
function disown(job) {
  job.idle = true;
  for (const id in awaited) {
    if (awaited[id].cause === job) {
      awaited[id].idle = true;
      end(awaited[id]);
    }
  }
}
