- wrong: Stopping when the Beast falls.
  right: You must defeat every other monster on the map too.
  rule: avel-goal
- wrong: Skipping the Moon Monster's immediate effect when it first appears.
  right: Draw a pair of tokens as it arrives, and resolve the effect at once.
  rule: avel-moon-monster-arrives
- wrong: Changing the Moon Monster's tokens before it moves.
  right: Monsters move, it moves, both tokens change, and then the new immediate effect strikes.
  rule: avel-moon-monster-round
- wrong: Thinking that the Moon Monster's own tile is safe from Spitting.
  right: Heroes there take 1 damage too, and nobody can defend against it.
  rule: avel-spitting
- wrong: Spending an action to trade with Oberon.
  right: The trade costs no action. You need only be on his tile with the price.
  rule: avel-oberon-trade
- wrong: Moving Oberon every round.
  right: He moves only after a trade.
  rule: avel-oberon-moves
- wrong: Taking a reward or trophy after a ranged kill.
  right: You get neither. Discard the token, unless it can still charge a moon machine.
  rule: avel-ranged-no-trophy
- wrong: Upgrading a magical item.
  right: Magical equipment can be traded, but never upgraded.
  rule: avel-magical-equipment
- wrong: Squeezing spirits into the backpack.
  right: They lie beside your hero board, and you may hold any number.
  rule: avel-spirit-keeping
- wrong: Building walls to hold the amphiozes in.
  right: Amphiozes ignore walls. Walls stop only the monsters marching on the castle.
  rule: avel-jump-walls
- wrong: Driving the cart away from a monster.
  right: The cart cannot move while any monster is on its tile.
  rule: avel-cart-blocked
- wrong: Picking up a shard for free as the cart passes.
  right: Loading a shard takes an action of its own.
  rule: avel-cart-load
- wrong: Counting one monster as both charge and trophy.
  right: Choose one use at the moment that you defeat it.
  rule: avel-charge-or-trophy
- wrong: Recharging a machine that a dugbeetle has drained.
  right: All charging stops once the dugbeetles appear.
  rule: avel-charging-ends
- wrong: Giving a machine a round's grace when its dugbeetle arrives.
  right: The dugbeetle drains 1 level the moment that it gets there.
  rule: avel-dugbeetle-drain
