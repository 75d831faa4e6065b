import { vitePreprocess } from '@astrojs/svelte';

export default {
  preprocess: vitePreprocess(),
  // A component with no runes, such as an icon, would otherwise bring in Svelte's older runtime.
  compilerOptions: { runes: true, discloseVersion: false },
};
