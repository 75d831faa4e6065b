import { LIMITS, tooLarge, Unreadable } from '#machines/core/reading.ts';

/** Deflate expands at most about a thousandfold, so a slice this small cannot flood memory. */
const SLICE = 1024;

/** Text as it travels in a link: zlib, whose checksum catches damage, then base64url. */
export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
}

function slices(binary: string): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    pull(controller) {
      const slice = binary.slice(at, (at += SLICE));
      if (slice) controller.enqueue(Uint8Array.from(slice, (each) => each.charCodeAt(0)));
      else controller.close();
    },
  });
}

/**
 * A mail program may wrap a long link, and take the punctuation after one as part of it. A browser
 * then percent-encodes some of that. If this cuts into the link itself, zlib's checksum fails.
 */
function base64In(packed: string): string {
  return packed
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\s/g, '')
    .replace(/[^\w-].*/s, '')
    .replace(/-/g, '+')
    .replace(/_/g, '/');
}

export async function unpack(packed: string): Promise<string> {
  if (packed.length > LIMITS.characters) throw tooLarge();
  try {
    const reader = slices(atob(base64In(packed)))
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let text = '';
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      text += part.value;
      if (text.length > LIMITS.characters) {
        await reader.cancel();
        throw tooLarge();
      }
    }
    return text;
  } catch (cause) {
    if (cause instanceof Unreadable) throw cause;
    throw new Unreadable('It was cut short or changed on its way here.', { cause });
  }
}
