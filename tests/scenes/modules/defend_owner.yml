about: A goat runs at the zombie that hit its owner and butts it to death. One that was told to stay does not come.
ticks: 300
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
mobs:
  - { name: zombie, type: zombie, at: [10.5, 64, 0.5] }
  - { name: bystander, type: zombie, at: [-7.5, 64, 0.5] }
pets:
  - { name: goat, species: crag_goat, owner: Alex, at: [2.5, 64, 2.5] }
  - { name: sitter, species: crag_goat, owner: Alex, at: [0.5, 64, -3.5], staying: true }
events:
  - { tick: 20, player: Alex, hurt: 2, by: zombie }
expect:
  - { pet: goat, starts: defend_owner, between: [20, 24] }
  - { pet: goat, near: zombie, within: 1.2, throughout: [70, 120] }
  - { pet: goat, faces: zombie, tick: 100 }
  - { mob: zombie, present: false }
  - { mob: bystander, health: 20 }
  - { pet: goat, near: Alex, within: 5 }
  - { pet: sitter, never_runs: defend_owner }
