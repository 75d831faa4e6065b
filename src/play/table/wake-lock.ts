/** Keeps the screen on, where the browser allows it. Returns how to stop. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = (): void => void lock?.then((held) => held?.release());
  // The browser lets go whenever the page is hidden, and refuses when the battery is low.
  const request = (): void => {
    release();
    lock = document.hidden
      ? undefined
      : navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    release();
  };
}
