about: A fox walks up a flight of stairs after its owner, and down again.
ticks: 400
world:
  blocks:
    - { from: [8, 64, -3], to: [18, 67, 3], block: stone }
    - { from: [5, 64, 0], to: [7, 64, 0], block: stone }
    - { from: [6, 65, 0], to: [7, 65, 0], block: stone }
    - { at: [7, 66, 0], block: stone }
    - { at: [4, 64, 0], block: 'oak_stairs[facing=east]' }
    - { at: [5, 65, 0], block: 'oak_stairs[facing=east]' }
    - { at: [6, 66, 0], block: 'oak_stairs[facing=east]' }
    - { at: [7, 67, 0], block: 'oak_stairs[facing=east]' }
players:
  - { name: Alex, at: [13.5, 68, 0.5], yaw: -90 }
pets:
  - { name: fox, species: trail_fox, owner: Alex, at: [0.5, 64, 0.5] }
events:
  - { tick: 200, player: Alex, teleport: [-2.5, 64, 0.5] }
expect:
  - { pet: fox, near: Alex, between: [1, 70] }
  - { pet: fox, height: 68, tick: 70 }
  - { pet: fox, height: [64, 68], throughout: [1, 70] }
  - { pet: fox, near: Alex, between: [200, 300] }
  - { effect: teleport, never: true }
