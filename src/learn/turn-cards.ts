import { FITTED } from './table-form.ts';

/** Turns a row of cards, which can also be swiped, by the buttons in `turner`. */
export function turnCards(cards: HTMLElement, turner: HTMLElement): void {
  const buttons = [...turner.querySelectorAll<HTMLButtonElement>('[data-turn]')];
  const total = (): number => cards.querySelectorAll(':scope > :not([hidden])').length;
  const stride = (): number => (cards.scrollWidth - cards.clientWidth) / (total() - 1) || 1;
  const current = (): number => Math.round(cards.scrollLeft / stride());

  const update = (): void => {
    turner.hidden = false;
    turner.querySelector('[role=status]')?.replaceChildren(`${current() + 1} of ${total()}`);
    for (const button of buttons) {
      const next = current() + Number(button.dataset.turn);
      button.disabled = next < 0 || next >= total();
    }
  };
  for (const button of buttons) {
    button.addEventListener('click', () => {
      cards.scrollTo({ left: (current() + Number(button.dataset.turn)) * stride() });
    });
  }
  cards.addEventListener('scroll', update);
  cards.closest('form')?.addEventListener(FITTED, update);
}
