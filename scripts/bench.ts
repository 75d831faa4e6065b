// Measures the site against its targets. `npm run bench -- taps resume` runs only those parts.
import { cpus } from 'node:os';
import { listed } from '#machines/core/words.ts';
import { idle } from './bench/idle.ts';
import { keystrokes } from './bench/keystrokes.ts';
import { lighthousePages, lighthouseTables } from './bench/lighthouse.ts';
import { decisions, randomPlay } from './bench/machines.ts';
import { relayLoad } from './bench/relay-load.ts';
import { roomTaps } from './bench/room-taps.ts';
import { resume } from './bench/resume.ts';
import { rushOutTaps } from './bench/rush-out-taps.ts';
import { scripts } from './bench/scripts.ts';
import { size } from './bench/size.ts';
import { taps } from './bench/taps.ts';
import { fail } from './command-line.ts';

const PARTS = new Map(
  Object.entries({
    scripts,
    size,
    lighthouse: lighthousePages,
    tables: lighthouseTables,
    keystrokes,
    taps,
    race: rushOutTaps,
    rooms: roomTaps,
    relay: relayLoad,
    decisions,
    idle,
    random: randomPlay,
    resume,
  }),
);

const names = [...PARTS.keys()];
const asked = process.argv.slice(2);
const parts = (asked.length > 0 ? asked : names).map(
  (name) =>
    PARTS.get(name) ?? fail(`There is no benchmark "${name}". Choose from ${listed(names)}.`),
);

console.log(`${cpus().length} cores, ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const part of parts) await part();
