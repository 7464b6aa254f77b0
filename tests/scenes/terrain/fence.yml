about: A fox goes round the end of a fence. One that is penned in does not jump it, and teleports to its owner's side.
ticks: 200
world:
  blocks:
    - { from: [5, 64, -6], to: [5, 64, 6], block: oak_fence }
    - { from: [-12, 64, -3], to: [-6, 64, 3], block: oak_fence }
    - { from: [-11, 64, -2], to: [-7, 64, 2], block: air }
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: free, species: trail_fox, owner: Alex, at: [9.5, 64, 0.5] }
  - { name: penned, species: trail_fox, owner: Alex, at: [-9.5, 64, 0.5] }
expect:
  - { pet: free, near: Alex, between: [1, 80] }
  - { pet: free, height: 64, throughout: [1, 200] }
  - { pet: free, effect: teleport, never: true }
  - { pet: penned, height: 64, throughout: [1, 200] }
  - { pet: penned, effect: teleport, times: 1 }
  - { pet: penned, near: Alex, within: 5, throughout: [90, 200] }
