/** `BASE_PATH` with a slash at each end, however it was typed. */
export function basePath(setting: string | undefined): string {
  const parts = (setting ?? '').split('/').filter(Boolean);
  return parts.length > 0 ? `/${parts.join('/')}/` : '/';
}
