import { spawn } from 'node:child_process';
import { vi } from 'vitest';
import { findWebKit } from '../../scripts/engines.ts';
import { freePort } from '../../scripts/free-port.ts';
import type { Browser } from './browser.ts';

const HOST = '127.0.0.1';

/**
 * Runs a command until standard input closes, then ends its own process group. So the screen, the
 * bus and the browser never outlive the tests, even when those are interrupted.
 */
const UNTIL_INPUT_ENDS =
  'dir=$(mktemp -d) || exit; TMPDIR=$dir "$@" & read -r _; rm -rf "$dir"; kill 0';

/** Drives WebKitGTK's MiniBrowser by the W3C WebDriver protocol. */
export async function openWebKit(): Promise<Browser> {
  const port = await freePort(HOST);
  const command = [...findWebKit(), `--port=${port}`, `--host=${HOST}`];
  const driver = spawn('sh', ['-c', UNTIL_INPUT_ENDS, 'sh', ...command], {
    // This gives it a process group of its own.
    detached: true,
    stdio: ['pipe', 'ignore', 'pipe'],
    env: { ...process.env, GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1' },
  });
  let output = '';
  driver.stderr.on('data', (chunk) => (output += chunk));
  const stop = () => void driver.stdin.end();

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://${HOST}:${port}/${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  let session: string;
  try {
    await vi.waitFor(() => send('GET', 'status'), { timeout: 60_000, interval: 200 });
    const { sessionId } = await send('POST', 'session', { capabilities: {} });
    session = `session/${sessionId}`;
    // It will go no narrower than 447 pixels.
    await send('POST', `${session}/window/rect`, { width: 450, height: 900 });
  } catch (cause) {
    stop();
    throw new Error(`WebKit did not start.\n${output}`, { cause });
  }

  const post = (path: string, body = {}) => send('POST', `${session}/${path}`, body);
  const act = (type: string, actions: object[]) =>
    post('actions', { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate: (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }),
    clickAt: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y, duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    screenshot: () => send('GET', `${session}/screenshot`),
    close: () => send('DELETE', session).finally(stop),
  };
}
