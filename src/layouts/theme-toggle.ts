import { store } from '#src/site/store.ts';

export function toggleThemeOn(button: Element): void {
  button.addEventListener('click', () => {
    const { dataset } = document.documentElement;
    const device = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    dataset.theme = (dataset.theme ?? device) === 'dark' ? 'light' : 'dark';
    // Switching back to the device's own theme goes back to following the device.
    if (dataset.theme === device) store.remove('theme');
    else store.write('theme', dataset.theme);
  });
}
