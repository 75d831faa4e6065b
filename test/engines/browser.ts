/** The little that the suite asks of a browser. Clicks and keys are real input, not script events. */
export interface Browser {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of a JavaScript expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  clickAt(x: number, y: number): Promise<unknown>;
  type(text: string): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
  close(): Promise<unknown>;
}
