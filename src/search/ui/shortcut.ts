type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** `/` or Ctrl+K. Where a layout has no Latin letters, the key in the same place serves. */
export function isSearchShortcut({
  key,
  code,
  ctrlKey,
  metaKey,
  shiftKey,
  altKey,
}: Press): boolean {
  if (altKey) return false;
  const isOtherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key);
  if (ctrlKey || metaKey) return !shiftKey && (isOtherScript ? code === 'KeyK' : /^k$/i.test(key));
  // Russian and Hebrew keyboards have a full stop there. Hebrew's `/` is a key that a race uses.
  return (
    (key === '/' && code !== 'KeyQ') ||
    (code === 'Slash' && !shiftKey && (isOtherScript || key === '.'))
  );
}
