about: A flyer does not search for paths, so a wall stops it until it teleports.
ticks: 200
world:
  blocks:
    - { from: [6, 64, -10], to: [6, 72, 10], block: stone }
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: jelly, species: moon_jelly, owner: Alex, at: [10.5, 65.5, 0.5] }
expect:
  - { pet: jelly, far: Alex, beyond: 6, throughout: [1, 70] }
  - { pet: jelly, effect: teleport, times: 1 }
  - { pet: jelly, near: Alex, within: 5 }
