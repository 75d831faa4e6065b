/**
 * A `style` attribute that gives an element, and all within it, a game's colour. tokens.css picks
 * one of the two, because the build cannot lower `light-dark()` in an attribute.
 */
export function accentStyle({ light, dark }: { light: string; dark: string }): string {
  return `--accent-light: ${light}; --accent-dark: ${dark}`;
}
