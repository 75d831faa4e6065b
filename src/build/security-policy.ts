import { createHash } from 'node:crypto';

const INLINE_SCRIPT = /<script(?![^>]*\ssrc=)[^>]*>([\s\S]*?)<\/script>/g;
const CHARSET = '<meta charset="utf-8">';

/**
 * A built page with its content security policy, which allows nothing from another site but
 * its relay, and no inline script but the page's own. Astro's own policy forbids the style attributes that we draw with.
 */
export function withSecurityPolicy(html: string, relay?: URL): string {
  if (!html.includes(CHARSET))
    throw new Error('A page has no <meta charset> to put a policy after');
  const hashes = [...html.matchAll(INLINE_SCRIPT)].map(
    ([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  const policy = [
    "default-src 'self'",
    // Pagefind is WebAssembly.
    `script-src 'self' 'wasm-unsafe-eval' ${[...new Set(hashes)].join(' ')}`,
    ...(relay ? [`connect-src 'self' ${relay.origin}`] : []),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join('; ');
  return html.replace(
    CHARSET,
    `${CHARSET}<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  );
}
