about: Rex ignores a far zombie until it hurts Alex, kills it, and then follows again. He is a tree file, with no Lua.
ticks: 500

players:
  - { name: Alex, at: [0.5, 64, 0.5] }

mobs:
  - { name: Zed, type: zombie, at: [14.5, 64, 0.5] }

pets:
  - { name: Rex, species: bodyguard, owner: Alex, at: [-1.5, 64, 0.5] }

events:
  - { tick: 40, player: Alex, hurt: 2, by: Zed }
  - { tick: 300, player: Alex, walk_to: [-20.5, 64, 0.5] }

expect:
  - { pet: Rex, never_runs: bodyguard, between: [1, 39] }
  - { pet: Rex, node: growl, status: success, between: [40, 42] }
  - { mob: Zed, present: false, tick: 290 }
  - { pet: Rex, runs: follow_owner, between: [300, 500] }
  - { pet: Rex, near: Alex, within: 10 }
