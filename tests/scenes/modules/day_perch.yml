about: By day moths settle on leaves, or on the ground where there are none. Rain and dusk lift them.
ticks: 1000
world:
  blocks:
    - { at: [2, 64, 0], block: oak_leaves }
pets:
  - { name: leafy, species: ember_moth, at: [1.5, 67, 0.5] }
  - { name: bare, species: ember_moth, at: [30.5, 66, 0.5] }
events:
  - { tick: 300, rain: true }
  - { tick: 500, rain: false }
  - { tick: 800, time: 13000 }
expect:
  - { pet: leafy, near: [2.5, 65.3, 0.5], within: 0.1, throughout: [120, 299] }
  - { pet: bare, height: [64.25, 64.4], throughout: [120, 299] }
  - { pet: bare, travels: 0, between: [120, 299] }
  - { pet: bare, never_runs: day_perch, between: [312, 499] }
  - { pet: bare, height: [64.7, 66.4], tick: 499 }
  - { pet: bare, height: [64.25, 64.4], throughout: [700, 799] }
  - { pet: bare, never_runs: day_perch, between: [801, 1000] }
  - { pet: bare, height: [64.7, 66.4] }
