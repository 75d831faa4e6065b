import { afterEach, beforeEach, vi } from 'vitest';

/** Gives each test an empty `localStorage`, whose room a test can lessen. */
export function useStorage() {
  const limit = { room: Infinity };
  const methods = {
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, text) {
      const size = Object.values({ ...this, [key]: text }).join('').length;
      if (size > limit.room) throw new DOMException('Full', 'QuotaExceededError');
      this[key] = text;
    },
    removeItem(key) {
      Reflect.deleteProperty(this, key);
    },
    get length() {
      return Object.keys(this).length;
    },
  };
  const clear = () => vi.stubGlobal('localStorage', Object.create(methods));
  beforeEach(() => {
    limit.room = Infinity;
    clear();
  });
  afterEach(() => vi.unstubAllGlobals());
  return { limit, clear };
}
