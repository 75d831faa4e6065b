import { RULING_CHANGED, rulingsOf } from './rulings.ts';

const EVENTS = [RULING_CHANGED, 'storage', 'pageshow'];

/**
 * Shows a table's own ruling for `data-entry`, or without one, all of those for `data-of`. It is an
 * element so that a built page, search and a game can all use it, and load nothing until there is one.
 */
class RulingElement extends HTMLElement {
  static observedAttributes = ['data-entry'];

  connectedCallback(): void {
    for (const type of EVENTS) addEventListener(type, this);
    this.handleEvent();
  }

  disconnectedCallback(): void {
    for (const type of EVENTS) removeEventListener(type, this);
  }

  attributeChangedCallback(): void {
    this.handleEvent();
  }

  handleEvent(): void {
    const { of: game = '', entry } = this.dataset;
    const shown = [...rulingsOf(game)].filter(([id]) => id === (entry ?? id));
    this.replaceChildren(
      ...shown.map(([, { title, text }]) => {
        const [line, label] = [document.createElement('p'), document.createElement('b')];
        label.textContent = entry ? 'Your table’s ruling' : `Your table’s ruling: ${title}`;
        line.append(label, text);
        return line;
      }),
    );
    // A fold would hide it.
    if (shown.length > 0) this.closest('[data-rule] details')?.setAttribute('open', '');
  }
}

customElements.define('table-ruling', RulingElement);
