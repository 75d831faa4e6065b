import which from 'which';

function findProgram(names: string[], debianPackage: string): string {
  const found = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (found) return found;
  throw new Error(`${names[0]} is not on the PATH. On Debian: apt-get install ${debianPackage}`);
}

/** The browser named by `FIREFOX_PATH`, else one on the PATH. */
export function findFirefox(): string {
  const setting = process.env.FIREFOX_PATH;
  if (!setting) return findProgram(['firefox-esr', 'firefox'], 'firefox-esr');
  if (which.sync(setting, { nothrow: true })) return setting;
  throw new Error(`FIREFOX_PATH is "${setting}", but no such program exists.`);
}

/** The command that starts WebKitGTK's driver, with a screen and a message bus of its own. */
export function findWebKit(): [string, ...string[]] {
  return [
    findProgram(['xvfb-run'], 'xvfb xauth libgl1-mesa-dri'),
    '--auto-servernum',
    findProgram(['dbus-run-session'], 'dbus-x11'),
    findProgram(['WebKitWebDriver'], 'webkit2gtk-driver'),
  ];
}
