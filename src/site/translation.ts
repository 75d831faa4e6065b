// A browser translates a page by swapping its text nodes for nodes of its own. Svelte goes on
// updating the old ones, and uses them to find the ends of its blocks. So each old node is put back,
// empty, beside the translation. When Svelte next touches that element the translation is dropped,
// and the browser translates the new words.

interface Translated {
  /** Our text nodes, with the words that were taken out of them. */
  readonly ours: Map<Text, string>;
  readonly theirs: Set<Node>;
}

/** Svelte never makes a `<font>`, and never adds and removes nodes in one step. */
function isTranslation({ addedNodes, removedNodes }: MutationRecord): boolean {
  const swaps = addedNodes.length > 0 && removedNodes.length > 0;
  return swaps || [...addedNodes].some(({ nodeName }) => nodeName === 'FONT');
}

/** Keeps an element's text up to date under translation. Returns how to undo any translation. */
export function surviveTranslation(root: Element): () => void {
  const translated = new Map<Node, Translated>();

  function restore(parent: Node): void {
    const { ours = [], theirs = [] } = translated.get(parent) ?? {};
    translated.delete(parent);
    for (const node of theirs) node.parentNode?.removeChild(node);
    for (const [text, words] of ours) text.data ||= words;
  }

  function putBack(parent: Node, records: MutationRecord[]): void {
    const { ours, theirs } = translated.get(parent) ?? { ours: new Map(), theirs: new Set() };
    translated.set(parent, { ours, theirs });
    const removed = records.flatMap(({ removedNodes }) => [...removedNodes]);
    for (const { addedNodes, removedNodes, nextSibling } of records) {
      for (const node of addedNodes) if (!removed.includes(node)) theirs.add(node);
      for (const node of removedNodes) {
        if (!(node instanceof Text) || node.parentNode || theirs.has(node)) continue;
        if (!ours.has(node)) ours.set(node, node.data);
        node.data = '';
        parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
      }
    }
  }

  function update(records: MutationRecord[]): void {
    const swapped = new Set(records.filter(isTranslation).map(({ target }) => target));
    for (const parent of swapped) {
      const own = records.filter(({ target }) => target === parent);
      putBack(parent, own);
    }
    for (const { target, type } of translated.size > 0 ? records : []) {
      const parent = type === 'characterData' ? target.parentNode : target;
      const found = parent && translated.get(parent);
      if (!found || swapped.has(target) || found.theirs.has(target)) continue;
      // Text that Svelte has just set, even to nothing, keeps its new value.
      if (target instanceof Text) found.ours.delete(target);
      restore(parent);
    }
    for (const parent of translated.keys()) if (!parent.isConnected) translated.delete(parent);
    observer.takeRecords();
  }

  const observer = new MutationObserver(update);
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  return () => {
    update(observer.takeRecords());
    for (const parent of translated.keys()) restore(parent);
    observer.takeRecords();
  };
}
