// Turns the ways in which a page schedules work into jobs. Each wrapper is a Proxy, so that the
// function keeps its name, its length and its look of being native.

/** @typedef {(call: (args: any[]) => any, args: any[], self: any) => any} Hook */

const LONGEST_TIMER = 500;
const LONGEST_IDLE_WAIT = 50;
const replaceMatches = RegExp.prototype[Symbol.replace];
const NativeRequest = Request;
const NativeURL = URL;

/** What causes the events of an XMLHttpRequest or a database request. */
const eventCauses = new WeakMap();
const causeFor = eventCauses.get.bind(eventCauses);
const setCause = eventCauses.set.bind(eventCauses);

/** Of the latest message to a port. A scheduler continues its work so. @type {Job | null} */
let lastMessage = null;

/** When an animation frame last ran that nobody waits for. */
let lastIdleFrame = -Infinity;

const [Port, Socket, Source] = [MessagePort, WebSocket, EventSource];

/**
 * @param {Event | undefined} event
 * @returns {Job | null}
 */
function causeOfEvent(event) {
  const target = event?.target;
  if (!target) return null;
  if (target instanceof Port) return lastMessage;
  const isStream = target instanceof Socket || target instanceof Source;
  if (isStream || event.type === 'animationiteration' || event.type === 'timeupdate') return IDLE;
  return causeFor(target) ?? null;
}

/**
 * @param {any} owner
 * @param {string | symbol} name
 * @param {Hook} hook
 */
function wrap(owner, name, hook) {
  if (typeof owner?.[name] !== 'function') return;
  owner[name] = new Proxy(owner[name], {
    apply: (native, self, args) => hook((changed) => apply(native, self, changed), args, self),
  });
}

/**
 * Wraps a function that calls back once, and those that cancel it.
 * @param {string} name
 * @param {string[]} cancelNames
 * @param {(callback: Function, delay: any) => Plan} plan
 */
function wrapScheduler(name, cancelNames, plan) {
  /** @type {Record<number, Job>} */
  const jobs = Object.create(null);
  wrap(window, name, (call, args) => {
    const callback = args[0];
    if (typeof callback !== 'function') return call(args);
    const job = begin(plan(callback, args[1]));
    // After input, a headless browser may never find itself idle.
    if (!job.idle && name === 'requestIdleCallback') args[1] = { timeout: LONGEST_IDLE_WAIT };
    args[0] = /** @this {unknown} */ function (/** @type {unknown[]} */ ...values) {
      delete jobs[id];
      if (job.idle && name === 'requestAnimationFrame') lastIdleFrame = now();
      complete(job);
      return apply(callback, this, values);
    };
    /** @type {number} */
    const id = call(args);
    jobs[id] = job;
    return id;
  });
  endOnCancel(jobs, cancelNames);
}

/**
 * @param {Record<number, Job>} jobs By the id that cancels each.
 * @param {string[]} cancelNames
 */
function endOnCancel(jobs, cancelNames) {
  for (const cancelName of cancelNames) {
    wrap(window, cancelName, (call, args) => {
      if (typeof args[0] === 'number') {
        end(jobs[args[0]]);
        delete jobs[args[0]];
      }
      return call(args);
    });
  }
}

/**
 * @param {string} what
 * @param {Function} callback
 * @param {number} delay
 * @returns {Plan}
 */
function planCallback(what, callback, delay) {
  if (delay > LONGEST_TIMER || running?.idle) return { kind: 'script', what, idle: true };
  return { kind: 'script', what, site: callSite(), callback, delay };
}

wrapScheduler('setTimeout', ['clearTimeout', 'clearInterval'], (callback, delay) =>
  planCallback('a timer', callback, +delay || 0),
);
wrapScheduler('requestAnimationFrame', ['cancelAnimationFrame'], (callback) =>
  planCallback('an animation frame', callback, 0),
);
wrapScheduler('requestIdleCallback', ['cancelIdleCallback'], (callback) =>
  planCallback('an idle callback', callback, 0),
);

/** The intervals whose first tick is waited for, by id. @type {Record<number, Job>} */
const firstTicks = Object.create(null);

// An interval that is cleared in its first tick is a timer: that is how RxJS debounces. Those that
// a page sets before any input are taken for polls at once, so that loading does not wait for them.
wrap(window, 'setInterval', (call, args) => {
  const callback = args[0];
  if (typeof callback !== 'function') return call(args);
  args[0] = /** @this {unknown} */ function (/** @type {unknown[]} */ ...values) {
    const job = firstTicks[id] ?? IDLE;
    complete(job);
    try {
      return apply(callback, this, values);
    } finally {
      if (firstTicks[id]) disown(job);
      delete firstTicks[id];
    }
  };
  /** @type {number} */
  const id = call(args);
  const job = hasHadInput ? begin(planCallback('a timer', callback, +args[1] || 0)) : IDLE;
  if (!job.idle) firstTicks[id] = job;
  return id;
});
endOnCancel(firstTicks, ['clearTimeout', 'clearInterval']);

/**
 * Wraps a function that takes a callback, and returns something other than an id.
 * @param {unknown} owner
 * @param {string} name
 */
function wrapTask(owner, name) {
  wrap(owner, name, (call, args) => {
    const callback = args[0];
    if (typeof callback !== 'function') return call(args);
    const delay = +args[1]?.delay || 0;
    const job = begin(planCallback('a task', callback, delay));
    args[0] = () => {
      complete(job);
      return callback();
    };
    // It may be called off without a word.
    endLater(job, delay + LONGEST_TIMER);
    return call(args);
  });
}

wrapTask(get(window, 'Scheduler')?.prototype, 'postTask');
wrapTask(Document.prototype, 'startViewTransition');

for (const owner of [window, MessagePort.prototype]) {
  wrap(owner, 'postMessage', (call, args) => {
    const result = call(args);
    const job = begin({ kind: 'script', what: 'a message' });
    if (!job.idle || !lastMessage || !awaited[lastMessage.id]) lastMessage = job;
    if (!job.idle) afterQueuedTasks(() => end(job));
    return result;
  });
}

/**
 * A promise that settles like `promise`, once `job` is complete. Handling the original alone would
 * keep the page from hearing of a rejection that it forgot.
 * @param {Promise<unknown>} promise
 * @param {Job} job
 */
function follow(promise, job) {
  const fulfil = (/** @type {unknown} */ value) => {
    complete(job);
    return value;
  };
  const reject = (/** @type {unknown} */ error) => {
    complete(job);
    throw error;
  };
  return apply(nativeThen, promise, [fulfil, reject]);
}

/** @param {any} resource A URL or a Request. */
function addressOf(resource) {
  const address = `${resource?.url ?? resource}`;
  return NativeURL.canParse(address, document.baseURI)
    ? new NativeURL(address, document.baseURI).href
    : address;
}

/**
 * @param {string} address
 * @param {unknown} method
 * @param {unknown} body
 * @returns {Plan}
 */
function planRequest(address, method, body) {
  // Different questions to one address are a conversation, not a poll.
  const question = typeof body === 'string' ? body : body ? lastId : '';
  // A time or a random number in the address only gets it past caches.
  const place = apply(replaceMatches, /[?=](?:\d{13}|0\.\d{8,})(?=&|$)/g, [address, '']);
  return { kind: 'request', what: address, site: `${method} ${place} ${question}` };
}

wrap(window, 'fetch', (call, args) => {
  const promise = call(args);
  const { method, body } = args[1] ?? {};
  const hasOwnBody = args[0] instanceof NativeRequest && args[0].method !== 'GET';
  return follow(promise, begin(planRequest(addressOf(args[0]), method, body ?? hasOwnBody)));
});

/** @type {Hook} */
const followBody = (call, args, response) =>
  follow(call(args), begin({ kind: 'request', what: response.url, site: {} }));

for (const name of ['arrayBuffer', 'blob', 'bytes', 'formData', 'json', 'text']) {
  wrap(Response.prototype, name, followBody);
}

// A body that is read piece by piece is a stream, unless it says how long it is.
/** @type {Hook} */
const followPiece = (call, args, reader) => {
  const address = causeFor(reader);
  return follow(call(args), address ? begin({ kind: 'request', what: address, site: {} }) : IDLE);
};
/** @type {Hook} */
const passCauseOn = (call, args, stream) => {
  const reader = call(args);
  setCause(reader, causeFor(stream));
  return reader;
};
const streamIterator = /** @type {any} */ (new ReadableStream()).values?.();
wrap(streamIterator && Object.getPrototypeOf(streamIterator), 'next', followPiece);
wrap(ReadableStreamDefaultReader.prototype, 'read', followPiece);
for (const name of ['getReader', 'pipeThrough', 'values', Symbol.asyncIterator]) {
  wrap(ReadableStream.prototype, name, passCauseOn);
}
const body = getOwnPropertyDescriptor(Response.prototype, 'body');
wrap(body, 'get', (call, args, response) => {
  const stream = call(args);
  const isFinite =
    response.headers.has('content-length') ||
    response.headers.get('content-type') === 'application/json';
  if (stream && isFinite) setCause(stream, response.url);
  return stream;
});
if (body) defineProperty(Response.prototype, 'body', body);

/** What each XMLHttpRequest was opened for. */
const opened = new WeakMap();
const [openedFor, setOpened] = [opened.get.bind(opened), opened.set.bind(opened)];

wrap(XMLHttpRequest.prototype, 'open', (call, args, request) => {
  end(causeFor(request)); // Opening it again abandons it without an event.
  setOpened(request, args);
  return call(args);
});

wrap(XMLHttpRequest.prototype, 'send', (call, args, request) => {
  const opening = openedFor(request);
  const result = call(args);
  if (opening && request.readyState === 1) {
    const job = begin(planRequest(addressOf(opening[1]), opening[0], args[0]));
    setCause(request, job);
    // A handler of `load` may already have sent it again.
    listen(request, 'loadend', () => request.readyState !== 1 && end(job));
  }
  return result;
});

/**
 * Wraps a function whose result announces its end by an event.
 * @param {unknown} owner
 * @param {string} name
 * @param {string[]} endings
 */
function wrapEventual(owner, name, endings) {
  wrap(owner, name, (call, args, self) => {
    const result = call(args);
    const job = begin({ kind: 'script', what: 'a storage operation', site: {} });
    for (let i = 0; i < endings.length; i++)
      listen(result ?? self, endings[i], () => complete(job));
    return result;
  });
}

wrapEventual(IDBFactory.prototype, 'open', ['success', 'error', 'blocked']);
wrapEventual(IDBDatabase.prototype, 'transaction', ['complete', 'abort']);
for (const name of ['readAsArrayBuffer', 'readAsDataURL', 'readAsText']) {
  wrapEventual(FileReader.prototype, name, ['loadend']);
}

for (const name of [
  'decrypt',
  'deriveBits',
  'deriveKey',
  'digest',
  'encrypt',
  'importKey',
  'sign',
  'verify',
]) {
  wrap(window.SubtleCrypto?.prototype, name, (call, args) =>
    follow(call(args), begin({ kind: 'script', what: 'a computation', site: {} })),
  );
}

/** @type {Hook} */
const followStorage = (call, args) =>
  follow(call(args), begin({ kind: 'script', what: 'a storage operation', site: {} }));

for (const name of ['arrayBuffer', 'bytes', 'text']) wrap(Blob.prototype, name, followStorage);
for (const name of ['delete', 'has', 'keys', 'match', 'matchAll', 'open', 'put']) {
  wrap(window.CacheStorage?.prototype, name, followStorage);
  wrap(window.Cache?.prototype, name, followStorage);
}

// An animation that a script awaits is a timer.
const finished = getOwnPropertyDescriptor(Animation.prototype, 'finished');
wrap(finished, 'get', (call, args, animation) => {
  const promise = call(args);
  const delay = animation.effect?.getComputedTiming().endTime;
  if (animation.playState === 'running' && delay <= LONGEST_TIMER) {
    const job = begin({ kind: 'script', what: 'an animation', delay });
    apply(nativeThen, promise, [() => complete(job), () => complete(job)]);
    endLater(job, 2 * LONGEST_TIMER);
  }
  return promise;
});
if (finished) defineProperty(Animation.prototype, 'finished', finished);

// The browser answers a step through the history later, or never if there is nowhere to go.
for (const name of ['back', 'forward', 'go']) {
  wrap(History.prototype, name, (call, args) => {
    const job = begin({ kind: 'script', what: 'a step through the history', site: {} });
    listen(window, 'popstate', () => end(job));
    endLater(job, LONGEST_TIMER);
    return call(args);
  });
}
