about: Fern lets Alex creep up, and bolts when Alex stands. She is a tree file, with no Lua.
ticks: 400

players:
  - { name: Alex, at: [-15.5, 64, 0.5], sneaking: true }

pets:
  - { name: Fern, species: shy_fox, at: [0.5, 64, 0.5] }

events:
  - { tick: 20, player: Alex, walk_to: [-3.5, 64, 0.5], speed: 0.1 }
  - { tick: 200, player: Alex, sneaking: false }

expect:
  - { pet: Fern, near: [0.5, 64, 0.5], within: 0.5, throughout: [1, 199] }
  - { pet: Fern, faces: Alex, tick: 190 }
  - { pet: Fern, memory: startled, tick: 210 }
  - { pet: Fern, far: Alex, beyond: 13 }
