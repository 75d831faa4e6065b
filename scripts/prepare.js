// Builds what an installed package needs: the site, and its server as one plain file.
// npm runs this on `npm pack` and for a git dependency, but also on each install in a checkout.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = realpathSync(fileURLToPath(new URL('../', import.meta.url)));
const { env } = process;
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';

/**
 * To prepare a git package npm installs it in a temporary clone, and passes `--global` down. That
 * leaves the global folder as a link to the clone, so the package would be deleted with it.
 */
function unlinkClone() {
  const lib = process.platform === 'win32' ? '' : 'lib';
  const target = join(env.npm_config_global_prefix ?? '', lib, 'node_modules', 'tableside');
  if (!existsSync(target) || realpathSync(target) !== root) return;
  unlinkSync(target);
  mkdirSync(target);
}

// npm sets this during that temporary install, and runs this script again after it.
if (env._PACOTE_NO_PREPARE_) process.exit();
const inCheckout =
  !isGlobal && !relative(root, realpathSync(env.INIT_CWD ?? root)).startsWith('..');
if (inCheckout && !['pack', 'publish', 'run', 'run-script'].includes(env.npm_command ?? ''))
  process.exit();

// npm's output goes to stderr, so that `npm pack` prints nothing but the file's name.
const { status } = spawnSync('npm run -s build', { cwd: root, shell: true, stdio: [0, 2, 2] });
if (status !== 0) process.exit(status ?? 1);

const { build } = await import('esbuild');
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: { tableside: 'scripts/serve.ts' },
  outdir: 'bin',
  bundle: true,
  metafile: true,
  platform: 'node',
  format: 'esm',
  // For the CommonJS packages in the bundle.
  banner: {
    js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
  },
});

// The site's own notices are in dist/.
const { tsImport } = await import('tsx/esm/api');
const { commandNotices } = await tsImport('../src/credits/notices.ts', import.meta.url);
writeFileSync(join(root, 'bin', 'notices.txt'), commandNotices(metafile, root));

if (isGlobal && basename(root).startsWith('git-clone')) unlinkClone();
