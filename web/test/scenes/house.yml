about: A fox finds the door of a house with a brick roof and a pool inside, and goes out to Alex.
ticks: 160
world:
  blocks:
    - { from: [-6, 64, -5], to: [6, 67, 5], block: stone_bricks }
    - { from: [-5, 64, -4], to: [5, 67, 4], block: air }
    - { from: [-7, 68, -6], to: [7, 68, 6], block: bricks }
    - { from: [-4, 63, -3], to: [-1, 63, 0], block: water }
    - { from: [3, 64, 5], to: [3, 65, 5], block: air }
players:
  - { name: Alex, at: [10.5, 64, 0.5] }
pets:
  - { name: Rusty, species: trail_fox, owner: Alex, at: [1.5, 64, -1.5] }
