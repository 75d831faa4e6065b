import type { Routes } from '#src/site/routes.ts';

export function searchAddress(routes: Routes, text: string, game: string | undefined): string {
  const query = new URLSearchParams({ ...(text && { q: text }), ...(game && { game }) }).toString();
  return routes.search() + (query && `?${query}`);
}

export function readAddress(search: string): { text: string; game: string | undefined } {
  const parameters = new URLSearchParams(search);
  return { text: parameters.get('q') ?? '', game: parameters.get('game') || undefined };
}
