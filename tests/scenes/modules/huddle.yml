about: Four pets close into a ring when snow falls, shuffle round it, and again at night. One on its own does not.
ticks: 900
files:
  species/chick.pet.yml: '{ body: CHICKEN, locomotion: GROUNDED, behaviors: [huddle] }'
world: { biome: snowy_plains }
pets:
  - { name: chick, species: chick, at: [0.5, 64, 0.5], count: 4, spacing: 4 }
  - { name: loner, species: chick, at: [30.5, 64, 0.5] }
events:
  - { tick: 100, rain: true }
  - { tick: 600, rain: false }
  - { tick: 750, time: 18000 }
expect:
  - { pet: chick, runs: huddle, never: true, between: [1, 99] }
  - { pet: chick, runs: huddle, throughout: [125, 599] }
  - { pet: chick, near: [2.5, 64, 2.5], within: 1.8, throughout: [200, 599] }
  - { pet: chick-1, far: chick-4, beyond: 1.5, throughout: [200, 599] }
  - { pet: chick, travels: [0.5, 3], between: [200, 599] }
  - { pet: chick, runs: huddle, never: true, between: [615, 749] }
  - { pet: chick, runs: huddle, throughout: [765, 900] }
  - { pet: loner, never_runs: huddle }
