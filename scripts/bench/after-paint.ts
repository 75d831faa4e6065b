/** Source for a script in the page. `afterPaint(then)` calls `then` once the next frame has been painted. */
export const AFTER_PAINT = `
  const afterPaint = (then) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = then;
    port2.postMessage(0);
  });`;
