// usage: node server.mjs FOLDER...
//
// The static server of both tools. It answers from memory, and prints its URL once it listens.
// A page leaves a figure with PUT /measurement, and one GET takes it away.
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {extname, join} from 'node:path';
import {text} from 'node:stream/consumers';

const folders = process.argv.slice(2);
const types = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
};
const files = new Map();
let measurement = '';

function load(path) {
  if (!files.has(path)) {
    const reads = folders.map((folder) => readFile(join(folder, path)));
    files.set(path, Promise.any(reads).catch(() => null));
  }
  return files.get(path);
}

const server = createServer(async (request, response) => {
  const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
  if (path === '/measurement') {
    const previous = measurement;
    measurement = await text(request);
    response.end(previous);
    return;
  }
  const body = await load(path);
  response.statusCode = body ? 200 : 404;
  response.setHeader('Content-Type', types[extname(path)] ?? 'text/plain');
  response.end(body);
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));

// Standard input closes when the driver ends, however it ends.
process.stdin.on('end', () => process.exit()).resume();
