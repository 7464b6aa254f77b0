about: A pet that follows goes along to the Nether. One that is staying keeps its spot, and nothing fails.
ticks: 300
worlds:
  nether: { environment: NETHER }
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: fox, species: trail_fox, owner: Alex, at: [2.5, 64, 0.5] }
  - { name: jelly, species: moon_jelly, owner: Alex, at: [2.5, 65.5, 2.5], staying: true }
events:
  - { tick: 100, player: Alex, teleport: [50.5, 64, 0.5], world: nether }
expect:
  - { pet: fox, near: Alex, within: 5, throughout: [145, 300] }
  - { pet: jelly, world: world, throughout: [1, 300] }
  - { pet: jelly, near: [2.5, 65.5, 2.5], within: 1, throughout: [1, 300] }
