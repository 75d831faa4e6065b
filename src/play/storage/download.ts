import { movesIn, writeSave, type Save } from '#machines/core/save-format.ts';

export function download(name: string, json: string): void {
  const url = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  // Safari reads the address later, once it has asked whether to download.
  setTimeout(() => URL.revokeObjectURL(url), 120_000);
}

export function downloadSave(save: Save): void {
  download(`${save.game}-move-${movesIn(save)}.json`, writeSave(save));
}
