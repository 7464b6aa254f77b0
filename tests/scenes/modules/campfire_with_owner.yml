about: A player's moth visits only a fire that is near its owner, and leaves it to follow them.
ticks: 600
world:
  time: 15000
  blocks:
    - { at: [10, 64, 0], block: campfire }
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: moth, species: ember_moth, owner: Alex, at: [2.5, 65.5, 0.5] }
events:
  - { tick: 100, player: Alex, walk_to: [8.5, 64, 2.5] }
  - { tick: 400, player: Alex, walk_to: [8.5, 64, 30.5] }
expect:
  - { pet: moth, never_runs: campfire, between: [1, 100] }
  - { pet: moth, near: [10.5, 66.5, 0.5], within: 1, throughout: [320, 400] }
  - { pet: moth, never_runs: campfire, between: [440, 600] }
  - { pet: moth, near: Alex, within: 7 }
