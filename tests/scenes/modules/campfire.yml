about: A moth circles above a campfire at night, and leaves when the fire goes out and at dawn.
ticks: 900
world:
  time: 15000
  blocks:
    - { at: [6, 64, 0], block: campfire }
    - { at: [2, 64, 0], block: 'campfire[lit=false]' }
pets:
  - { name: moth, species: ember_moth, at: [0.5, 65.5, 0.5] }
events:
  - { tick: 400, at: [6, 64, 0], block: 'campfire[lit=false]' }
  - { tick: 500, at: [6, 64, 0], block: campfire }
  - { tick: 800, time: 1000 }
expect:
  - { pet: moth, runs: campfire, throughout: [11, 399] }
  - { pet: moth, near: [6.5, 66.5, 0.5], within: 1, throughout: [150, 399] }
  - { pet: moth, far: [6.5, 66.5, 0.5], beyond: 0.5, throughout: [150, 399] }
  - { pet: moth, travels: [12, 17], between: [200, 399] }
  - { pet: moth, never_runs: campfire, between: [420, 499] }
  - { pet: moth, runs: campfire, throughout: [511, 799] }
  - { pet: moth, never_runs: campfire, between: [801, 900] }
