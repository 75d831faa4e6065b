import { mergeConfig } from 'astro/config';
import config from '../../astro.config.mjs';

export default mergeConfig(config, { vite: { build: { minify: false } } });
