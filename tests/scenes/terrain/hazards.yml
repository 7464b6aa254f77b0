about: A fox takes the one safe way across a line of lava, fire and magma.
ticks: 120
world:
  blocks:
    - { from: [6, 63, -12], to: [6, 63, -1], block: magma_block }
    - { from: [6, 63, 0], to: [6, 63, 2], block: lava }
    - { from: [6, 64, 3], to: [6, 64, 4], block: fire }
    - { from: [6, 63, 6], to: [6, 63, 12], block: lava }
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: fox, species: trail_fox, owner: Alex, at: [11.5, 64, 0.5] }
expect:
  - { pet: fox, near: [6.5, 64, 5.5], within: 0.3, between: [1, 60] }
  - { pet: fox, near: Alex, between: [1, 80] }
  - { pet: fox, height: 64, throughout: [1, 120] }
  - { effect: teleport, never: true }
