about: A fish swims about under the surface, and keeps its depth while it rests.
ticks: 1500
world:
  blocks:
    - { from: [-8, 54, -8], to: [8, 63, 8], block: water }
pets:
  - { name: fish, species: reef_darter, at: [0.5, 62, 0.5] }
expect:
  - { pet: fish, starts: swim, times: [10, 30] }
  - { pet: fish, travels: [30, 120] }
  - { pet: fish, in_water: true, throughout: [1, 1500] }
  - { pet: fish, height: [60.7, 63.6], throughout: [1, 1500] }
  - { pet: fish, near: [0.5, 62, 0.5], within: 5.3, throughout: [1, 1500] }
