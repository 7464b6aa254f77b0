about: Alex goes for an evening walk with Jo the moon jelly, who flies, and Rusty the fox, who trots.
seed: 1
ticks: 700

world:
  time: 11000
  blocks:
    - { from: [14, 64, -4], to: [14, 66, -1], block: stone_bricks }   # a wall, with a gateway at z 0 and 1
    - { from: [14, 64, 2], to: [14, 66, 6], block: stone_bricks }
    - { from: [20, 61, 4], to: [26, 63, 9], block: water }            # a pond
    - { from: [3, 68, -8], to: [7, 69, -4], block: oak_leaves }       # a tree
    - { from: [5, 64, -6], to: [5, 68, -6], block: oak_log }

players:
  - { name: Alex, at: [0.5, 64, 0.5], yaw: -90 }

pets:
  - { name: Jo, species: moon_jelly, owner: Alex, at: [2.5, 65.5, -1.5] }
  - { name: Rusty, species: trail_fox, owner: Alex, at: [1.5, 64, 3.5] }

events:
  - { tick: 100, player: Alex, walk_to: [30.5, 64, 0.5] }
  - { tick: 360, note: Alex throws an ender pearl. }
  - { tick: 360, player: Alex, teleport: [58.5, 64, -6.5] }
  - { tick: 480, player: Alex, click: Rusty }
  - { tick: 500, player: Alex, walk_to: [42.5, 64, -10.5] }

expect:
  - { pet: Jo, runs: follow_owner, between: [100, 180] }
  - { pet: Rusty, runs: follow_owner, between: [100, 180] }
  - { pet: Jo, near: Alex, within: 8, between: [280, 355] }
  - { pet: Rusty, near: Alex, within: 8, between: [280, 355] }
  - { pet: Rusty, effect: teleport, never: true, between: [1, 359] }
  - { pet: Jo, effect: teleport, between: [360, 400] }
  - { pet: Rusty, effect: teleport, between: [360, 400] }
  - { pet: Rusty, runs: stay, throughout: [520, 700] }
  - { pet: Jo, near: Alex, within: 8 }
