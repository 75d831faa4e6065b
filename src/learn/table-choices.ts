import type { ChecklistStep, Facts } from '#src/catalogue/schema.ts';

export type Conditions = Pick<ChecklistStep, 'players' | 'modes' | 'extra'>;

export interface TableChoices {
  players: number;
  mode: string;
  extras: string[];
}

export function firstTable({ players, modes }: Facts): TableChoices {
  return { players: players.min, mode: modes[0]?.id ?? '', extras: [] };
}

export function applies({ players, modes, extra }: Conditions, table: TableChoices): boolean {
  return (
    (!players || players.includes(table.players)) &&
    (!modes || modes.includes(table.mode)) &&
    (!extra || table.extras.includes(extra))
  );
}

export function stepText(text: string, table: TableChoices): string {
  return text.replaceAll('{players}', String(table.players));
}

export function choicesIn(form: HTMLFormElement): TableChoices {
  const chosen = (name: string): string[] => new FormData(form).getAll(name).map(String);
  return {
    players: Number(chosen('players')[0]),
    mode: chosen('mode')[0] ?? '',
    extras: chosen('extra'),
  };
}
