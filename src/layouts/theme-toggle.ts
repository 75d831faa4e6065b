export function toggleThemeOn(button: Element): void {
  button.addEventListener('click', () => {
    const { dataset } = document.documentElement;
    const device = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    dataset.theme = (dataset.theme ?? device) === 'dark' ? 'light' : 'dark';
    try {
      // Switching back to the device's own theme goes back to following the device.
      if (dataset.theme === device) localStorage.removeItem('tableside:theme');
      else localStorage.setItem('tableside:theme', dataset.theme);
    } catch {
      // Storage is blocked: the choice lasts for this page only.
    }
  });
}
