about: Pets at the edge of the loaded world keep moving, and stay inside it.
ticks: 1200
world:
  blocks:
    - { from: [16, 64, -16], to: [31, 64, 31], chunks: unloaded }
    - { from: [0, 64, 16], to: [15, 64, 31], chunks: frozen }
pets:
  - { name: jelly, species: moon_jelly, at: [15.2, 65.5, 15.2], count: 3 }
  - { name: fox, species: trail_fox, at: [15.2, 64, 15.2], count: 3 }
expect:
  - { pets: 6, throughout: [1, 1200] }
  - { pet: jelly, travels: [2, 60], between: [600, 1200] }
  - { pet: fox, travels: [1, 60], between: [600, 1200] }
