// Finds what the browsers in src/site/browser-floor.ts lack, in built CSS and JavaScript.
// The lists hold what breaks a page. What only polishes one, as `text-wrap: balance` does, is allowed.
import { Linter } from 'eslint';
import { Features, transform } from 'lightningcss';

const STYLES: Record<string, RegExp> = {
  'light-dark()': /light-dark\(/,
  'a relative colour': /\b(rgb|hsl|hwb|(ok)?l(ab|ch)|color)\(from\b/,
  'a newer function':
    /[:\s(,](round|mod|rem|abs|sign|pow|sqrt|hypot|linear|anchor|calc-size|contrast-color|sibling-index)\([^)]*\)\s*[;})]/,
  'a newer unit': /[:\s(,]-?[\d.]+(r?cap|rch|rex|ric)\b/,
  'a newer at-rule': /@(scope|starting-style|property|position-try|counter-style)\b/,
  'a newer query': /@container[^{]*(style|scroll-state)\(|@media[^{]*\(scripting/,
  'a newer selector': /:(open|user-valid|user-invalid|state|:details-content)\b[^;{}]*\{/,
  'a newer property':
    /[{;]\s*(anchor-name|position-(anchor|area)|field-sizing|interpolate-size|animation-timeline|zoom|text-box)\s*:/,
  subgrid: /:\s*subgrid\b/,
  'safe alignment': /(align|justify|place)-\w+:\s*safe\b/,
  'a variable in ::backdrop': /::backdrop\s*\{[^}]*var\(/,
};
const PREFIXED = [
  'user-select',
  'backdrop-filter',
  'text-size-adjust',
  'mask',
  'mask-image',
  'hyphens',
  'box-decoration-break',
];

/** Each innermost rule, as its selector and its declarations. */
const rulesOf = (css: string) =>
  [...css.matchAll(/(?<=^|[{}])([^{}]*)\{([^{}]*)\}/g)].map(([, selector, body]) => ({
    selector: selector!.trim(),
    values: (property: string) =>
      [...body!.matchAll(new RegExp(`(?:^|;)\\s*${property}\\s*:([^;]*)`, 'g'))].map(([, value]) =>
        value!.trim(),
      ),
  }));

function isNested(css: string) {
  const print = (include: number) =>
    String(transform({ filename: 'built.css', code: Buffer.from(css), include }).code);
  return print(Features.Nesting) !== print(0);
}

export function tooNewInStyles(css: string): string[] {
  const found = Object.keys(STYLES).filter((name) => STYLES[name]!.test(css));
  if (isNested(css)) found.push('nesting');
  const rules = rulesOf(css);
  for (const { selector, values } of rules) {
    for (const property of PREFIXED) {
      if (values(property).length > values(`-webkit-${property}`).length)
        found.push(`${property} without its prefix`);
    }
    if (/["'].*["']\s*\/\s*["']/.test(values('content')[0] ?? ''))
      found.push('alt text in content, without a fallback');
    const isGridOrFlex = () =>
      rules.some(
        (rule) =>
          rule.selector.split(',').some((each) => selector.split(',').includes(each)) &&
          /grid|flex/.test(`${rule.values('display')}`),
      );
    if (values('(?:align|place)-content').length > 0 && !isGridOrFlex())
      found.push(
        `align-content on a block: ${selector.replace(/:where\(.*?\)|\.svelte-\w+/g, '')}`,
      );
  }
  return found;
}

const anyOf = (names: string) => `/^(${names.replaceAll(' ', '|')})$/`;
/** A call with `?.()` has asked first whether the method exists. */
const methods = (names: string) =>
  `CallExpression[optional=false][callee.property.name=${anyOf(names)}]`;
const statics = (owner: string, names: string) =>
  `${methods(names)}[callee.object.name=${anyOf(owner)}]`;

const SCRIPTS: Record<string, string> = {
  'a Set method': methods(
    'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom',
  ),
  groupBy: statics('Object Map', 'groupBy'),
  'a newer Promise method': statics('Promise', 'withResolvers try'),
  'a newer static method': statics(
    'Array Uint8Array URL AbortSignal RegExp Error Math Iterator Response',
    'fromAsync fromBase64 fromHex canParse parse any escape isError sumPrecise concat json',
  ),
  'an iterator helper': `${methods('map filter find some every reduce flatMap forEach take drop toArray')}:matches([callee.object.callee.property.name=${anyOf('keys values entries')}][callee.object.arguments.length=0], [callee.object.callee.property.name="matchAll"])`,
  'a newer method': methods(
    'toBase64 toHex isWellFormed toWellFormed getOrInsert getOrInsertComputed bytes checkVisibility startViewTransition moveBefore requestClose setHTMLUnsafe requestIdleCallback',
  ),
  'a newer global': `:matches(CallExpression[optional=false] > .callee, MemberExpression > .object, NewExpression > .callee)[name=${anyOf('requestIdleCallback Iterator Temporal CloseWatcher Highlight URLPattern Float16Array')}]`,
  'the v flag': '[callee.name="RegExp"][arguments.1.value=/v/]',
  'a newer event': 'Literal[value="scrollend"]',
};

const linter = new Linter();
function lint(code: string, ecmaVersion: 5 | 2023, config: Linter.Config = {}) {
  const sourceType = ecmaVersion === 5 ? 'script' : 'module';
  return linter
    .verify(code, {
      languageOptions: { ecmaVersion, sourceType },
      linterOptions: { noInlineConfig: true },
      ...config,
    })
    .map(({ message }) => message);
}

export const notES5 = (code: string): string[] => lint(code, 5);

/** Also looks at the styles that Svelte injects, and at colours written for `style` attributes. */
export function tooNewInScript(code: string): string[] {
  const texts: string[] = [];
  const collect = {
    create: () => ({
      Literal: ({ value }) => void (typeof value === 'string' && texts.push(value)),
      TemplateElement: ({ value }) => void texts.push(value.cooked),
    }),
  };
  const restricted = Object.entries(SCRIPTS).map(([message, selector]) => ({ message, selector }));
  // A script may also ask with `typeof`.
  const asked = [...code.matchAll(/"function"==typeof Uint8Array[\w.()[\]]*\.(\w+)/g)];
  const guarded = asked.reduce((all, [, name]) => all.replaceAll(`.${name}(`, `.${name}?.(`), code);
  const found = lint(guarded, 2023, {
    plugins: { texts: { rules: { collect } } },
    rules: { 'no-restricted-syntax': ['error', ...restricted], 'texts/collect': 'error' },
  });
  for (const text of texts) {
    if (/\.svelte-\w+[^{]*\{/.test(text)) found.push(...tooNewInStyles(text));
    else if (text.includes('light-dark(')) found.push('light-dark()');
  }
  return found;
}
