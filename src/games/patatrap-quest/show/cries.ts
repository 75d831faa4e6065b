import { nth } from '#machines/core/lists.ts';
import type { Adventure } from '#machines/patatrap-quest/components.ts';
import type { View } from '#machines/patatrap-quest/view.ts';

const FLINCHES: Record<Adventure, readonly string[]> = {
  shlob: ['Ow, my leg! And my other leg!', 'Mind the web!', 'I’m running out of legs!'],
  elvys: ['Not the hair!', 'That’s my best cape!', 'Ow, my singing fang!'],
  babakazoo: ['Toads and toenails!', 'You bent my hat!', 'Ow, my favourite wart!'],
  michael: ['Yip! Yip!', 'Get off my tail!', 'I’m telling the moon!'],
  smok: ['My beautiful scales!', 'You put my fire out!', 'Ow, right on the snout!'],
};

const GLOATS: Record<Adventure, readonly string[]> = {
  shlob: ['Tee hee! Down you go!', 'Eight legs beat two!', 'Shoo, little fly!'],
  elvys: ['Thank you, and good night!', 'Off my stage!', 'No autographs!'],
  babakazoo: ['Hee hee! Fly away!', 'Hop it, little toad!', 'No broom? Bad luck!'],
  michael: ['Awoo! Missed me!', 'Go and fetch!', 'Huff, puff, off you go!'],
  smok: ['Ho ho! Too hot for you?', 'That only tickles!', 'Mind the step!'],
};

/** What the Boss Monster says to a card. It changes with each card won, by anyone. */
export function cry({ adventure, daredevils, active }: View, isHit: boolean): string {
  const won = daredevils.flatMap(({ cards }) => cards).length;
  const lines = (isHit ? FLINCHES : GLOATS)[adventure];
  return nth(lines, (isHit ? won - 1 : won + active) % lines.length);
}
