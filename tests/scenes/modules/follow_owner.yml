about: A flyer and a walker keep up with a walking owner, hurry when far behind, and teleport when left behind.
ticks: 700
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: jelly, species: moon_jelly, owner: Alex, at: [2.5, 65.5, 0.5] }
  - { name: fox, species: trail_fox, owner: Alex, at: [0.5, 64, 2.5] }
events:
  - { tick: 100, player: Alex, walk_to: [40.5, 64, 0.5] }
  - { tick: 400, player: Alex, teleport: [40.5, 64, 19.5] }
  - { tick: 600, player: Alex, teleport: [140.5, 64, 0.5] }
expect:
  - { never: true, starts: follow_owner, between: [1, 100] }
  - { pet: jelly, runs: follow_owner, between: [100, 150] }
  - { pet: jelly, near: Alex, within: 7.5, throughout: [1, 399] }
  - { pet: fox, near: Alex, within: 7.5, throughout: [1, 399] }
  - { pet: jelly, near: Alex, within: 3.1, between: [280, 399] }
  - { pet: jelly, never_runs: follow_owner, between: [340, 399] }
  - { pet: fox, never_runs: follow_owner, between: [340, 399] }
  # Beyond the leash: 0.25 × 1.6 blocks a tick for the flyer, and 4 × 0.4 × 0.3 for the fox.
  - { pet: jelly, travels: [1.55, 1.65], between: [412, 416] }
  - { pet: fox, travels: [1.85, 1.95], between: [405, 409] }
  - { never: true, effect: teleport, between: [1, 599] }
  - { pet: jelly, near: Alex, within: 4, tick: 606 }
  - { pet: fox, near: Alex, within: 3, tick: 606 }
