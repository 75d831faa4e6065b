// Runs the short suite in Firefox and WebKit, on a fresh build or on the one that --dir names.
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { buildTestedSite } from './build-site.ts';
import { fail, orFail } from './command-line.ts';
import { findFirefox, findWebKit } from './engines.ts';
import { baseOf } from './site-server.ts';

const { values } = orFail(() => parseArgs({ options: { dir: { type: 'string' } } }));
// A missing browser is reported before the build, not a minute later.
orFail(findFirefox);
orFail(findWebKit);

const SITE = values.dir ?? buildTestedSite();
if (!baseOf(SITE)) fail(`There is no site in ${SITE}. Leave out --dir to build one.`);

const { status } = spawnSync('npm run -s test:unit -- --config test/engines/vitest.config.ts', {
  shell: true,
  stdio: 'inherit',
  env: { ...process.env, SITE },
});
process.exit(status ?? 1);
