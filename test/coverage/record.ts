import { afterEach, beforeEach, expect } from 'vitest';
import { met } from './rules-met.ts';

beforeEach(() => {
  met.cited.clear();
  met.facts.clear();
});

// The reporter reads this from each test that passed.
afterEach(({ task }) => {
  if (expect.getState().assertionCalls === 0) return;
  task.meta.rules = { cited: [...met.cited], facts: [...met.facts] };
});
