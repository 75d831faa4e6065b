/** What things are worth to the coach, in coins. They were fitted by simulation. */
export const WORTH = {
  /** One more die in every clash. */
  die: 6.6,
  /** A drawn item's share of a die: for a hero with an empty slot, and for one without. */
  firstItem: 0.53,
  spareItem: 0.18,
  upgrade: 1.7,
  coin: 1,
  /** The actions spent at a source of coins in one visit. */
  linger: 1.4,
  wish: 1.2,
  /** A point of toughness regained: on most rounds, and on the last before the Black Moon. */
  rest: 0.83,
  lastRest: 1.2,
  /** A defence's share of its worth on the first space of the moon track. */
  early: 0.33,
  /** A battle that wins nothing still wears a monster down. */
  battle: 0.52,
  /** The actions that a step of the way is taken to cost. */
  step: 1.3,
  nightStep: 1.3,
  /** The actions that a rest before a battle is taken to cost. */
  nightRest: 1.1,
  /** Waiting in an enemy's way: its worth beside a chase, and the cost of an action spent idle. */
  ambush: 0.71,
  idle: 1.6,
  nightErrand: 0.12,
  /** How much more a boss matters than the work that it takes. */
  boss: 0.46,
  /** In a battle, counted in points of damage dealt. */
  hurt: 0.35,
  caution: 0.51,
  fall: 1.1,
  /** The share of a coin's worth that spending it gives up. */
  thrift: 0.43,
  spirit: 4.6,
  explore: 0.88,
  /** Exploring, when it may find the alchemist. */
  seek: 3,
  charge: 1.5,
  /** A monster that will not be there to march, if it is beside the castle. */
  clearing: 19,
  wall: 12,
  seal: 9.1,
  trapDamage: 1.6,
  /** The actions that a lost point of toughness and a stunning cost. */
  wound: 0.26,
  stun: 2.5,
  /** Actions added to every plan, which favours larger ones. */
  haste: 0.38,
  /** What is left of a plan's worth when another hero is better placed. */
  shared: 0.36,
  /** After the Black Moon: how much the team's workload, and a near deadline, matter. */
  pressure: 1.6,
  deadline: 1.2,
  /** The actions that it takes to get to a monster. */
  approach: 2.3,
  /** The most that a plan may take off the chance of holding the castle at the next march. */
  gateRisk: 0.03,
  /** The rounds that one wall is taken to buy. */
  wallRounds: 0.34,
  nightWound: 0.23,
  nightStun: 1.8,
  nightWall: 0.45,
  /** In Precious transport: a step of the cart, a coin spent on supplies, and the share of a die's worth. */
  cart: 2.7,
  supply: 0.5,
  /** How much more a shop is worth at the last moment, and when one visit completes its order. */
  lastCall: 4.6,
  wholeOrder: 1.8,
  /** The most actions spent at one source of coins, and the worth of each source. */
  stay: 3.1,
  plunder: 1.2,
  village: 2.5,
  wishing: 0.61,
  selling: 0.75,
  /** How much more exploring is worth with coins to spend. */
  richScout: 2.6,
  haulStep: 3.3,
  travelLight: 0.4,
  /** How much more the cart matters at the end of the moon track, and a trap that needs saving for. */
  hurry: 3.8,
  dearSupply: 0.97,
  /** What is left of the cart's worth when another hero is nearer to it. */
  oneDriver: 0.14,
  scout: 1.8,
  /** The actions that the cart loses to a point of a monster's toughness, and on a face-down tile. */
  delay: 0.46,
  unknownDelay: 1.1,
};
