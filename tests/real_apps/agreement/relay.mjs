#!/usr/bin/env node
// Stands in for the browser, as VC_BROWSER, and relays the DevTools pipe to AGREEMENT_BROWSER.
// Whenever vc is about to look at a frame, it first compares that frame's controls, and appends
// them to AGREEMENT_LOG. So the screens are those that the scenarios reach, and the roles and names
// come from the page scripts that vc itself has put there.
import {spawn} from 'node:child_process';
import {appendFileSync} from 'node:fs';
import {Socket} from 'node:net';

import {compareScreen} from './screen.mjs';

const browser = spawn(process.env.AGREEMENT_BROWSER, process.argv.slice(2), {
  stdio: ['ignore', 'inherit', 'inherit', 'pipe', 'pipe'],
});
const vc = new Socket({fd: 3});
browser.on('exit', (status) => process.exit(status ?? 1));
vc.on('close', () => browser.kill()).on('error', () => browser.kill());

const frameOfContext = new Map();
const awaited = new Map();
let lastId = 2 ** 30; // Far above those of vc.

function onMessages(stream, handle) {
  let rest = '';
  stream.setEncoding('utf8').on('data', (data) => {
    const texts = data.split('\0');
    texts[0] = rest + texts[0];
    rest = texts.pop();
    texts.forEach((text) => handle(JSON.parse(text), text + '\0'));
  });
}

/** Resolves to the result, or to nothing if the document has gone. */
function call(sessionId, method, params) {
  browser.stdio[3].write(JSON.stringify({id: ++lastId, sessionId, method, params}) + '\0');
  return new Promise((resolve) => awaited.set(lastId, resolve));
}

onMessages(browser.stdio[4], ({id, method, params, result}, text) => {
  if (method === 'Runtime.executionContextCreated') {
    frameOfContext.set(params.context.uniqueId, params.context.auxData.frameId);
  }
  if (awaited.has(id)) awaited.get(id)(result);
  else vc.write(text);
  awaited.delete(id);
});

// The page scripts keep their functions to themselves, and the comparison calls these.
const EXPORTS = 'Object.assign(globalThis, {boxOf, forget, isControl, nameOf, roleOf, selectAll});';

onMessages(vc, async (message) => {
  const {sessionId, params} = message;
  if (params?.worldName && params.source) {
    params.source = params.source.replace(/\}\)\(\);\s*$/, `${EXPORTS}$&`);
  }
  if (params?.expression?.startsWith('vc.observe(')) {
    const context = params.uniqueContextId;
    const controls = await compareScreen(call.bind(null, sessionId), context,
                                         frameOfContext.get(context));
    if (controls) appendFileSync(process.env.AGREEMENT_LOG, JSON.stringify(controls) + '\n');
  }
  browser.stdio[3].write(JSON.stringify(message) + '\0');
});
