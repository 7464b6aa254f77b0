about: Pets that are told to stay keep to their spots, each in its own medium, until they are called again.
ticks: 700
world:
  blocks:
    - { from: [-9, 60, -3], to: [-3, 63, 3], block: water }
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: jelly, species: moon_jelly, owner: Alex, at: [2.5, 65.5, 0.5], staying: true }
  - { name: fox, species: trail_fox, owner: Alex, at: [0.5, 64, 3.5], staying: true }
  - { name: fish, species: reef_darter, owner: Alex, at: [-5.5, 62, 0.5], staying: true }
events:
  - { tick: 20, player: Alex, walk_to: [30.5, 64, 0.5] }
  - { tick: 100, pet: fox, teleport: [4.5, 64, 6.5] }
  - { tick: 450, player: Alex, teleport: [1.5, 64, 2.5] }
  - { tick: 460, player: Alex, click: fox }
  - { tick: 470, player: Alex, walk_to: [20.5, 64, 2.5] }
expect:
  - { pet: jelly, runs: stay, throughout: [5, 700] }
  - { pet: jelly, near: [2.5, 65.5, 0.5], within: 1, throughout: [1, 700] }
  - { pet: jelly, travels: [2, 20] }
  - { pet: fish, near: [-5.5, 62, 0.5], within: 1, throughout: [1, 700] }
  - { pet: fox, near: [0.5, 64, 3.5], within: 0.6, throughout: [200, 460] }
  - { pet: fox, near: Alex, within: 5 }
