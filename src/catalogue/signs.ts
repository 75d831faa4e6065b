/** What may stand between pieces in a row of pictures, and its icon. */
export const SIGNS = new Map([
  ['then', 'arrow-right'],
  ['plus', 'plus'],
  ['equals', 'equal'],
  ['or', 'slash'],
  ['not', 'ban'],
  ['swap', 'arrow-left-right'],
  ['again', 'rotate-cw'],
  ['win', 'trophy'],
]);
