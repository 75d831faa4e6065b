import { LIMITS, tooLarge } from '#machines/core/reading.ts';

/** JSON begins with an ASCII character, so UTF-16 shows itself even without a byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** A JSON file's text, in whichever encoding an editor saved it. */
export async function fileText(file: Blob, limit = LIMITS.characters): Promise<string> {
  if (file.size > limit * 2) throw tooLarge(limit);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
