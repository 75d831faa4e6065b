import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

const SHARED_BY_A_ROOM = ['../../machines/', '../room/protocol/'];

/** Names the rules and the room's messages. Two builds with the same name can play together. */
export function releaseName(): string {
  const hash = createHash('sha256');
  for (const folder of SHARED_BY_A_ROOM.map((path) => new URL(path, import.meta.url))) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((path) => path.replaceAll('\\', '/'))
      .filter((path) => path.endsWith('.ts'));
    for (const path of files.sort()) {
      hash.update(readFileSync(new URL(path, folder), 'utf8').replaceAll('\r', ''));
    }
  }
  return hash.digest('hex').slice(0, 12);
}
