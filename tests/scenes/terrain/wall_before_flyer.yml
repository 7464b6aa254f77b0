about: A flyer goes over a wall to its owner. One that is walled in all round teleports.
ticks: 200
world:
  blocks:
    - { from: [6, 64, -10], to: [6, 72, 10], block: stone }
    - { from: [-12, 64, -2], to: [-8, 68, 2], block: glass }
    - { from: [-11, 64, -1], to: [-9, 67, 1], block: air }
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: jelly, species: moon_jelly, owner: Alex, at: [10.5, 65.5, 0.5] }
  - { name: caged, species: moon_jelly, owner: Alex, at: [-9.5, 65.5, 0.5] }
expect:
  - { pet: jelly, near: Alex, between: [1, 100] }
  - { pet: jelly, effect: teleport, never: true }
  - { pet: caged, far: Alex, beyond: 6, throughout: [1, 60] }
  - { pet: caged, effect: teleport, times: 1 }
  - { pet: caged, near: Alex, within: 5 }
