import { store } from '#src/site/store.ts';
import { applies, choicesIn, stepText, type Conditions } from './table-choices.ts';

/** Sent by the form once its steps fit its choices. */
export const FITTED = 'fitted';

const keyOf = (input: HTMLInputElement): string => `${input.name}=${input.value}`;

function stored(key: string): unknown[] {
  const ticked = store.readJson(key);
  return Array.isArray(ticked) ? ticked : [];
}

/**
 * Shows the `data-step` items that fit the chosen table, and keeps the choices and ticks through a
 * reload. The setup checklist and the teaching script share one table for each game.
 */
export function fitToTable(form: HTMLFormElement): void {
  const key = `table:${form.dataset.table}`;
  const inputs = [...form.querySelectorAll('input')];

  const fit = (): void => {
    const table = choicesIn(form);
    for (const item of form.querySelectorAll<HTMLElement>('[data-step]')) {
      item.hidden = !applies(JSON.parse(item.dataset.step ?? '{}') as Conditions, table);
      const words = item.querySelector<HTMLElement>('[data-words]');
      words?.replaceChildren(stepText(words.dataset.words ?? '', table));
    }
    form.dispatchEvent(new Event(FITTED));
  };

  form.addEventListener('change', () => {
    const here = new Set<unknown>(inputs.map(keyOf));
    const ticked = inputs.filter(({ checked }) => checked).map(keyOf);
    store.write(key, JSON.stringify([...stored(key).filter((each) => !here.has(each)), ...ticked]));
    fit();
  });

  addEventListener('pageshow', () => {
    const ticked = stored(key);
    for (const input of ticked.length > 0 ? inputs : []) {
      if (input.type === 'checkbox' || ticked.includes(keyOf(input)))
        input.checked = ticked.includes(keyOf(input));
    }
    fit();
  });
}
