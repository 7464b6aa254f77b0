about: Goldie brings back a stick, once, and leaves a bone lying. She is a tree file, with no Lua.
ticks: 400

players:
  - { name: Alex, at: [0.5, 64, 0.5] }

pets:
  - { name: Goldie, species: retriever, owner: Alex, at: [-1.5, 64, 0.5] }

events:
  - { tick: 20, player: Alex, throw: stick, to: [14.5, 64, 3.5] }
  - { tick: 250, player: Alex, throw: bone, to: [-12.5, 64, 3.5] }

expect:
  - { pet: Goldie, near: [14.5, 64, 3.5], within: 2, between: [20, 150] }
  - { pet: Goldie, node: drop, status: success, times: 1 }
  - { pet: Goldie, near: Alex, within: 3, between: [100, 240] }
  - { pet: Goldie, never_runs: retriever, between: [240, 400] }
