about: An idle pet watches a passing player for two seconds, then ignores them for a while.
ticks: 400
files:
  species/watcher.pet.yml: '{ body: WOLF, locomotion: GROUNDED, behaviors: [idle_look] }'
players:
  - { name: Alex, at: [20.5, 64, 0.5] }
pets:
  - { name: wolf, species: watcher, at: [0.5, 64, 0.5] }
events:
  - { tick: 50, player: Alex, teleport: [4.5, 64, -3.5] }
  - { tick: 60, player: Alex, walk_to: [4.5, 64, 4.5] }
  - { tick: 110, player: Alex, teleport: [-4.5, 64, 0.5] }
expect:
  - { pet: wolf, never_runs: idle_look, between: [1, 49] }
  - { pet: wolf, faces: Alex, throughout: [60, 89] }
  - { pet: wolf, faces: Alex, never: true, between: [110, 189] }
  - { pet: wolf, faces: Alex, between: [190, 310] }
  - { pet: wolf, travels: 0 }
