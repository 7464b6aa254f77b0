about: Robin shoots a zombie past a cow, holds her fire while it hides behind a wall, and finishes it in the open.
ticks: 300

world:
  blocks:
    - { from: [8, 64, 4], to: [8, 67, 12], block: cobblestone }

players:
  - { name: Alex, at: [-1.5, 64, 0.5] }

mobs:
  - { name: Zed, type: zombie, at: [12.5, 64, 0.5], health: 15 }
  - { name: Daisy, type: cow, at: [6.5, 64, 0.5] }

pets:
  - { name: Robin, species: archer, owner: Alex, at: [0.5, 64, 0.5] }

events:
  - { tick: 60, mob: Zed, teleport: [10.5, 64, 9.5] }
  - { tick: 150, mob: Zed, walk_to: [10.5, 64, 0.5] }

expect:
  - { pet: Robin, effect: shoot, name: arrow, target: Zed, between: [1, 30] }
  - { pet: Robin, effect: damage, target: Zed, between: [1, 45] }
  - { pet: Robin, effect: shoot, never: true, between: [62, 150] }
  - { pet: Robin, effect: damage, target: Daisy, never: true }
  - { pet: Robin, stops: archer, reason: completed, between: [200, 300] }
