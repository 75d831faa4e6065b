/** What is wrong with a game's coverage, a line for each kind of gap. */
export function gapsIn(entries: string[], exempt: string[], cited: string[], facts: string[]) {
  const covered = new Set([...cited, ...facts]);
  const gaps = {
    'No passing test makes the machine cite these, or asserts them with fact()': entries.filter(
      (id) => !covered.has(id) && !exempt.includes(id),
    ),
    'These are exempt, but are covered or do not exist': exempt.filter(
      (id) => covered.has(id) || !entries.includes(id),
    ),
    'These facts name no entry of this game': facts.filter((id) => !entries.includes(id)),
  };
  return Object.entries(gaps)
    .filter(([, ids]) => ids.length > 0)
    .map(([gap, ids]) => `${gap}: ${[...new Set(ids)].join(', ')}`);
}
