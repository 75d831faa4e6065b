// One gesture makes one move. A control that is ignoring taps has `aria-disabled`.
import type { Attachment } from 'svelte/attachments';

/** After a control is used, the milliseconds for which a tap in the same place is its echo. */
const ECHO = 320;
/** The pixels within which two taps are in the same place. */
export const THUMB = 64;
/** The milliseconds without a tap after which a run of taps is over. */
const CALM = 1000;

const CONTROLS = 'button, a.button';
/** Controls that are meant to be tapped quickly: a zoom, or a table in a race. */
const REPEATS = '[data-repeats]';

let lastTap = { x: NaN, y: NaN };
let echo: ReturnType<typeof setTimeout> | undefined;
/** Whether the finger that is down came down during an echo. */
let pressedEarly = false;
/** Elements whose controls are waiting for a run of taps to end. */
const waiting = new Set<Element>();
const marked = new Set<Element>();
let changes: MutationObserver | undefined;

/** An address with `pace=instant` is a program's, whose every click is meant. */
export const isProgram = (): boolean => /[?&]pace=instant\b/.test(location.search);

export const lastTapY = (): number => lastTap.y;

const isWaiting = (control: Element): boolean =>
  [...waiting].some((element) => element.contains(control));

function mark(): void {
  const busy = echo !== undefined || waiting.size > 0;
  for (const control of busy ? document.querySelectorAll(CONTROLS) : marked) {
    const ignores = isWaiting(control) || (echo !== undefined && !control.closest(REPEATS));
    if (ignores === marked.has(control)) continue;
    if (ignores) control.setAttribute('aria-disabled', 'true');
    else control.removeAttribute('aria-disabled');
    marked[ignores ? 'add' : 'delete'](control);
  }
  changes ??= new MutationObserver(mark);
  if (busy) changes.observe(document.body, { subtree: true, childList: true });
  else changes.disconnect();
}

function startEcho(): void {
  clearTimeout(echo);
  // Counted from when the tap's own work is done, which on a slow phone is much later.
  echo = setTimeout(() => {
    echo = setTimeout(() => {
      echo = undefined;
      mark();
    }, ECHO);
  });
  mark();
}

const isNear = ({ x, y }: MouseEvent): boolean => Math.hypot(x - lastTap.x, y - lastTap.y) < THUMB;

function onpointerdown(event: PointerEvent): void {
  pressedEarly = echo !== undefined && isNear(event);
}

function onclick(event: MouseEvent): void {
  const { target, detail, x, y } = event;
  if (!(target instanceof Element)) return;
  // A tap on a dialog itself is on its backdrop, and closes it.
  const control = target.matches('dialog') ? target : target.closest(CONTROLS);
  if (!control) return;
  const byPointer = detail > 0;
  const isEcho = byPointer
    ? pressedEarly || (echo !== undefined && isNear(event))
    : echo !== undefined;
  const repeats = !!control.closest(REPEATS);
  if (isWaiting(control) || (isEcho && !repeats)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    // A script that clicks until something happens must not keep the echo going.
    if (!event.isTrusted) return;
  }
  pressedEarly = false;
  if (byPointer) lastTap = { x, y };
  if (!repeats && !isProgram()) startEcho();
}

function onkeydown(event: KeyboardEvent): void {
  const { repeat, key, target } = event;
  const guarded = target instanceof Element && target.matches(CONTROLS) && !target.closest(REPEATS);
  if (repeat && key === 'Enter' && guarded) event.preventDefault();
}

/** Guards the whole page from now on. Calling it again does nothing. */
export function guardTaps(): void {
  addEventListener('pointerdown', onpointerdown, true);
  addEventListener('click', onclick, true);
  addEventListener('keydown', onkeydown, true);
}

/** Calls back at each tap on the page, on a control or not. Returns how to stop. */
function onTaps(listener: (event: Event) => void): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  addEventListener('pointerup', listener, options);
  addEventListener('keydown', (event) => /^(Enter| )$/.test(event.key) && listener(event), options);
  return () => stop.abort();
}

/** Calls back once the screen has been left alone for this long. Returns how to stop. */
export function whenCalm(milliseconds: number, callback: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const restart = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => (stop(), callback()), milliseconds);
  };
  const stopListening = onTaps(restart);
  const stop = (): void => (clearTimeout(timer), stopListening());
  restart();
  return stop;
}

/** The element's controls ignore taps until the run of taps that led here is over. */
function waitForCalm(element: Element): () => void {
  const release = (): void => {
    waiting.delete(element);
    element.removeAttribute('data-waiting');
    mark();
  };
  const stop = whenCalm(CALM, release);
  waiting.add(element);
  element.setAttribute('data-waiting', '');
  mark();
  return () => (stop(), release());
}

/** For controls that appear under a thumb, and must not be passed over unread. */
export const afterCalm: Attachment = (element) => (isProgram() ? undefined : waitForCalm(element));

/** For a control that no run of taps may reach: any tap that misses it starts the wait again. */
export const onlyWhenCalm: Attachment = (element) => {
  let stopWaiting = waitForCalm(element);
  const stopListening = onTaps(({ target }) => {
    if (target instanceof Node && element.contains(target)) return;
    stopWaiting();
    stopWaiting = waitForCalm(element);
  });
  return () => (stopListening(), stopWaiting());
};
