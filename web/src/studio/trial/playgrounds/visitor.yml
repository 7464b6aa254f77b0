about: A wild pet lives between two trees. Alex comes by, stays a moment, and runs off.
ticks: 700
world:
  blocks:
    - { from: [-9, 67, -1], to: [-7, 68, 1], block: jungle_leaves }
    - { from: [7, 67, -1], to: [9, 68, 1], block: jungle_leaves }
    - { from: [-8, 64, 0], to: [-8, 67, 0], block: jungle_log }
    - { from: [8, 64, 0], to: [8, 67, 0], block: jungle_log }
players:
  - { name: Alex, at: [-9.5, 64, 13.5] }
pets:
  - { name: Pet, species: SPECIES, at: [0.5, 64, 0.5] }
events:
  - { tick: 200, player: Alex, walk_to: [0.5, 64, 4.5] }
  - { tick: 310, player: Alex, walk_to: [4.5, 64, 9.5], speed: 0.15 }
  - { tick: 380, player: Alex, walk_to: [14.5, 64, 16.5], speed: 1.2 }
