declare global {
  interface Navigator {
    /** Only in Chromium, and only on a secure page. */
    readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
  }
}

/** What this keyboard has printed at each position, where that is known. */
const caps = $state<Record<string, string>>({});

/** Keyboards for other scripts carry the US letters too, so only Latin letters and signs count. */
const LATIN = /^[!-~\p{Script=Latin}]$/u;

export const capOf = (key: string): string => caps[key] ?? key;

/** Asks the browser for the layout. If it will not say, `keyOf` learns it from what is pressed. */
export async function readLayout(): Promise<void> {
  const layout = await navigator.keyboard?.getLayoutMap?.().catch(() => undefined);
  for (const [code, typed] of layout ?? []) learn(code, typed);
}

/** The position of a pressed key, named by what a US keyboard has there. */
export function keyOf({ code, key }: KeyboardEvent): string {
  learn(code, key);
  // An on-screen keyboard has no positions.
  return code ? code.replace(/^(Key|Digit)/, '') : key.toUpperCase();
}

function learn(code: string, typed: string): void {
  const [, key] = /^Key(.)$/.exec(code) ?? [];
  if (!key || !LATIN.test(typed)) return;
  const cap = typed.toUpperCase();
  caps[key] = cap;
  // AZERTY and QWERTZ swap letters in pairs, so one press gives the other of the pair.
  caps[cap] ??= key;
}
