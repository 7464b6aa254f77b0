about: A fox jumps out of a pit one block deep. From a deeper one it teleports, after trying for three seconds.
ticks: 200
world:
  blocks:
    - { from: [9, 63, -1], to: [11, 63, 1], block: air }
    - { from: [-11, 61, -1], to: [-9, 63, 1], block: air }
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: shallow, species: trail_fox, owner: Alex, at: [10.5, 63, 0.5] }
  - { name: deep, species: trail_fox, owner: Alex, at: [-9.5, 61, 0.5] }
expect:
  - { pet: shallow, near: Alex, between: [1, 50] }
  - { pet: shallow, effect: teleport, never: true }
  - { pet: deep, height: 61, throughout: [1, 60] }
  - { pet: deep, effect: teleport, between: [60, 80] }
  - { pet: deep, near: Alex, tick: 81 }
